import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const found = process.env.MATCHROLL_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on the PATH. Install it, or set MATCHROLL_CHROMIUM to its program.');
  return found;
}

/** One browser for a file's tests. Each page closes when its test ends. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterAll(() => browser?.close());
  return async (options?: Parameters<Browser['newPage']>[0]) => {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    return page;
  };
}
