import type { Redis } from 'ioredis';
import { PREFIX, QUEUE } from './protocol.js';

/** A sorted set of `id threads queue`, each scored by when it lapses on Redis's own clock. */
const ROSTER = `${PREFIX}:workers`;
const LAPSE_SECONDS = 6;

export function rosterEntry(id: string, threads: number): string {
  return `${id} ${threads} ${QUEUE}`;
}

async function secondsNow(client: Redis): Promise<number> {
  return Number((await client.time())[0]);
}

/** A worker does this every second. */
export async function signIn(client: Redis, entry: string): Promise<void> {
  const now = await secondsNow(client);
  await Promise.all([
    client.zadd(ROSTER, now + LAPSE_SECONDS, entry),
    client.zremrangebyscore(ROSTER, 0, now),
    client.expire(ROSTER, LAPSE_SECONDS),
  ]);
}

export async function signOut(client: Redis, entry: string): Promise<void> {
  await client.zrem(ROSTER, entry);
}

/** The threads that serve this release's queue, and the other queues that have workers. */
export async function readRoster(client: Redis): Promise<{ threads: number; otherQueues: string[] }> {
  const entries = await client.zrangebyscore(ROSTER, await secondsNow(client), '+inf');
  let threads = 0;
  const otherQueues = new Set<string>();
  for (const [, count, queue = ''] of entries.map((entry) => entry.split(' '))) {
    if (queue === QUEUE) threads += Number(count) || 0;
    else otherQueues.add(queue);
  }
  return { threads, otherQueues: [...otherQueues] };
}
