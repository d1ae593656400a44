import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { codeOf, InputError, optionPlace } from '../../core/errors.js';

/** Where Redis is, and how to get in. Only `label` may be shown or stored. */
export interface RedisAddress {
  label: string;
  options: { host: string; port: number; db: number; username?: string; password?: string; tls?: ConnectionOptions };
}

const TLS_FILES = ['ca', 'cert', 'key'];

/**
 * Messages quote no part of a URL that fails to parse, since any part might be the password. The example has none
 * either, since the command strips one from every message.
 */
function refuse(reason: string): never {
  throw new InputError(
    `${reason} Write redis://host[:port][/database], or rediss://... for TLS. ` +
      'Any [user]:password@ goes before the host, with %-escapes for / ? # %.',
    optionPlace('redis'),
  );
}

export function parseRedisUrl(given: string): RedisAddress {
  if (!URL.canParse(given)) refuse('that is not a URL.');
  const url = new URL(given);
  const database = /^\/?(\d*)$/.exec(url.pathname)?.[1];
  const secure = url.protocol === 'rediss:';
  if ((!secure && url.protocol !== 'redis:') || !url.hostname || database === undefined || url.hash) {
    refuse('that is not a Redis URL.');
  }
  if ([...url.searchParams.keys()].some((name) => !secure || !TLS_FILES.includes(name))) {
    refuse('only a rediss:// URL takes settings after "?", and they are ca, cert and key.');
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const port = Number(url.port || 6379);
  const username = unescaped(url.username);
  const password = unescaped(url.password) || process.env.MATCHROLL_REDIS_PASSWORD;
  return {
    label: `${url.protocol}//${url.hostname}:${port}${database ? `/${database}` : ''}`,
    options: {
      host,
      port,
      db: Number(database),
      ...(username && { username }),
      ...(password && { password }),
      ...(secure && { tls: { ...(!isIP(host) && { servername: host }), ...tlsFiles(url.searchParams) } }),
    },
  };
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return refuse('the user or password has a stray %.');
  }
}

function tlsFiles(settings: URLSearchParams): Record<string, Buffer> {
  return Object.fromEntries(
    [...settings].map(([name, path]) => {
      try {
        return [name, readFileSync(path)];
      } catch (error) {
        throw new InputError(`the file named by "${name}=" cannot be read (${codeOf(error)}).`, optionPlace('redis'));
      }
    }),
  );
}
