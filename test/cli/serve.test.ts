import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { version } from '../../package.json';
import { COMMAND, nineStones } from '../support/cli';

let server;
let url: URL;

beforeAll(async () => {
  server = spawn(process.execPath, [COMMAND, '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  url = new URL(/http:\S+/.exec(`${line}`)![0]);
});
afterAll(() => server.kill());

test('with no command it serves the game on loopback', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Nine Stones');
});

test.each([
  '/../cli/nine-stones.js',
  '/%2e%2e/%2e%2e/package.json',
  '/..%2f..%2fpackage.json',
  '/..\\..\\package.json',
  '/%00',
  '/%',
])('%s is not handed out', async (path) => {
  // fetch would tidy the path before sending it.
  const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
  response.resume();
  expect(response.statusCode).toBe(404);
});

test('a taken port is named plainly', () => {
  expect(nineStones(['serve', '--port', url.port])).toMatchObject({
    status: 2,
    stderr: `nine-stones: port ${url.port} is already in use; choose another with --port N\n`,
  });
});

test('--version and --help answer, and exit 0', () => {
  expect(nineStones(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(nineStones(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('replay'),
  });
});

test.each([
  [['reply'], "unknown command 'reply'"],
  [['serve', '--port', 'abc'], 'whole number from 0 to 65535'],
  [['replay'], "missing required argument 'file'"],
  [['replay', '-', '--swf', '8'], 'whole number from 6 to 7'],
])('%j exits 2 with its cause', (args, cause) => {
  expect(nineStones(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
