import { expect, test } from 'vitest';
import { parseRedisUrl } from '../../src/node/cluster/address.js';

test('a URL gives its user, password and database, and a label without them', () => {
  expect(parseRedisUrl('redis://ann:s%2Fcret@127.0.0.1:7000/2')).toEqual({
    label: 'redis://127.0.0.1:7000/2',
    options: { host: '127.0.0.1', port: 7000, db: 2, username: 'ann', password: 's/cret' },
  });
  expect(parseRedisUrl('rediss://localhost').options).toMatchObject({ port: 6379, tls: { servername: 'localhost' } });
  expect(parseRedisUrl('redis://[::1]').options.host).toBe('::1');
});

test.each([
  'hunter2',
  'http://:hunter2@localhost',
  'redis://:hunter2/x@localhost',
  'redis://ann:12/hunter2@localhost',
  'redis://ann:12#hunter2@localhost',
  'redis://ann:12?hunter2@localhost',
  'redis://:hunter2%@localhost',
  'redis://localhost?password=hunter2',
  'rediss://:hunter2@localhost?ca=/no/such/file',
])('%s is refused without being quoted', (url) => {
  expect(() => parseRedisUrl(url)).toThrow(/^redis: (?!.*hunter2)/);
});
