import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { freePort } from '../../bench/cluster.js';
import { PREFIX, QUEUE } from '../../src/node/cluster/protocol.js';
import { launch, start, until } from '../support/processes.js';

/** An empty redis-server on loopback, which saves nothing and ends with the test. */
export async function startRedis(flags = (port: string) => ['--port', port], port?: number) {
  port ??= await freePort();
  const server = launch('redis-server', ['--bind', '127.0.0.1', '--save', '', ...flags(String(port))]);
  const failed = server.ended.then(({ stdout }) => Promise.reject(new Error(`redis-server ended: ${stdout}`)));
  await Promise.race([failed, until(() => /ready to accept/i.test(server.output.stdout))]);
  return { ...server, port, url: `redis://127.0.0.1:${port}` };
}

export function clientOf({ port }: { port: number }) {
  const client = new Redis(port, '127.0.0.1', { maxRetriesPerRequest: null }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** A one-thread worker that has joined. */
export async function startWorker(url: string) {
  const worker = start(['worker', '--redis', url, '--workers', '1']);
  await until(() => worker.output.stderr !== '');
  if (!worker.output.stderr.startsWith('Serving')) throw new Error(worker.output.stderr);
  return worker;
}

export function activeJobs(client: Redis) {
  return client.lrange(`${PREFIX}:${QUEUE}:active`, 0, -1);
}

/** Keys of jobs, runs and replies: all but the roster and the queue's own few. */
export async function leftovers(client: Redis) {
  return (await client.keys('*')).filter((key) => !/:(workers|meta|id|events|marker|stalled|stalled-check)$/.test(key));
}
