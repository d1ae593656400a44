import { setTimeout as sleep } from 'node:timers/promises';
import { Redis, type RedisOptions, ReplyError } from 'ioredis';
import { InputError, messageOf, optionPlace } from '../../core/errors.js';
import type { RedisAddress } from './address.js';

const CONNECT_SECONDS = 5;

/** A client that can end for good, with every copy made of it. BullMQ may otherwise revive a copy that it has closed. */
export class Connection extends Redis {
  constructor(
    private readonly settings: Omit<RedisOptions, 'replyMapping'>,
    private readonly living = new Set<Connection>(),
  ) {
    super({ ...settings, lazyConnect: true });
    living.add(this);
    // Outages are reported by whoever waits for an answer, once.
    this.on('error', () => {});
  }

  // No subclass can name the type that ioredis gives a copy.
  override duplicate(changes?: object): never {
    return new Connection({ ...this.settings, ...changes }, this.living) as never;
  }

  override connect(): Promise<void> {
    return this.living.has(this) ? super.connect() : Promise.reject(new Error('Connection is closed.'));
  }

  hangUp(): void {
    for (const connection of this.living) connection.disconnect();
    this.living.clear();
  }
}

/** Fails at the first refusal. Once made, a connection renews itself for ever, and commands wait for it. */
export async function connect({ label, options }: RedisAddress, signal?: AbortSignal): Promise<Connection> {
  const client = new Connection({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: (times) => Math.min(100 * times, 1000),
    connectTimeout: 1000 * CONNECT_SECONDS,
    disconnectTimeout: 100,
    // Longer than any blocking command here, so it ends only a connection that has died in silence.
    socketTimeout: 30_000,
  });
  const refused = new Promise<never>((_, reject) => client.on('error', reject));
  try {
    await within(CONNECT_SECONDS, Promise.race([refused, client.connect()]), signal);
    return client;
  } catch (error) {
    client.hangUp();
    signal?.throwIfAborted();
    const reason = reasonOf(error, options.password);
    // In Redis's protocol, an error reply begins with its code.
    const { command } = error as { command?: { name: string } };
    const code = error instanceof ReplyError ? messageOf(error).split(' ')[0] : undefined;
    if (code === 'NOAUTH' && !options.password) {
      const remedy = 'Put :password@ before the host, or set MATCHROLL_REDIS_PASSWORD.';
      throw new InputError(`Redis at ${label} needs a password. ${remedy}`, optionPlace('redis'));
    }
    if (code === 'NOAUTH' || code === 'WRONGPASS' || code === 'NOPERM' || command?.name === 'auth') {
      throw new InputError(`Redis at ${label} refused the user or password (${reason}).`, optionPlace('redis'));
    }
    throw new Error(`cannot reach Redis at ${label} (${reason}). Check that it is running, and the \`redis\` URL.`);
  }
}

/** An error's message, fit to show: a server may quote the command that it refused. */
export function reasonOf(error: unknown, password: string | undefined): string {
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error).trim();
  return password ? message.replaceAll(password, '***') : message;
}

/** Rejects if `work` takes longer than `seconds`. */
export async function within<Value>(seconds: number, work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  const done = new AbortController();
  const stop = (): void => done.abort();
  signal?.addEventListener('abort', stop);
  const late = sleep(1000 * seconds, undefined, { signal: done.signal }).then(() => {
    throw new Error(`no answer in ${seconds} seconds`);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
