import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { MAIN } from './command.js';
import type { Settings } from './section.js';

export const NO_REDIS = 'Not measured: redis-server is not installed.';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function untilItSays(child: ChildProcess, words: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let said = '';
    const hear = (chunk: Buffer): void => {
      said += chunk.toString();
      if (said.includes(words)) resolve();
    };
    child.stdout!.on('data', hear);
    child.stderr!.on('data', hear);
    child.on('error', reject).on('exit', () => reject(new Error(`${child.spawnargs.join(' ')} ended: ${said}`)));
  });
}

/** Runs `use` against a Redis of its own on loopback, which two one-thread workers have joined. Then stops all three. */
export async function withCluster<Value>({ scratch }: Settings, use: (url: string) => Promise<Value>): Promise<Value> {
  const children: ChildProcess[] = [];
  const start = (program: string, words: string[], ready: string): Promise<void> => {
    const child = spawn(program, words, { cwd: scratch });
    children.push(child);
    return untilItSays(child, ready);
  };
  try {
    const port = String(await freePort());
    const url = `redis://127.0.0.1:${port}`;
    await start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], 'Ready to accept');
    await Promise.all(
      [1, 2].map(() => start(process.execPath, [MAIN, 'worker', '--redis', url, '--workers', '1'], 'Serving')),
    );
    return await use(url);
  } finally {
    for (const child of children.reverse()) if (child.kill()) await once(child, 'exit');
  }
}
