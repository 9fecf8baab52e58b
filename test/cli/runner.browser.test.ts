import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from '../support/cli';

/** The browser leads a process group of its own. */
const groupsUnder = (pid: number) =>
  execFileSync('ps', ['-A', '-o', 'ppid=,pgid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([parent, group]) => (parent === pid ? [group] : []));

test.each([
  ['SIGTERM', 143],
  ['SIGINT', 130],
] as const)('%s ends a command with one plain line, and its browser too', async (signal, code) => {
  const command = spawn(process.execPath, [COMMAND, 'conform', '--movies', '100000']);
  await once(command.stderr, 'data');
  const [browser] = groupsUnder(command.pid!);
  expect(() => process.kill(browser, 0)).not.toThrow();
  let said = '';
  command.stderr.on('data', (text) => (said += text));
  command.kill(signal);
  expect(await once(command, 'close')).toEqual([code, null]);
  expect(said).toBe(`nine-stones: stopped by ${signal}\n`);
  expect(() => process.kill(browser, 0)).toThrow('ESRCH');
});
