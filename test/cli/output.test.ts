import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { COMMAND, useScratch } from '../support/cli';

const GAMES = path.join(__dirname, '../recordings/games-swf6.json');
const scratch = useScratch();

/** Runs a line of the shell, in which "$@" is the command. */
function inShell(line: string, ...args: string[]) {
  const shell = ['-o', 'pipefail', '-c', line, 'bash', process.execPath, COMMAND, ...args];
  const { status, stderr } = spawnSync('bash', shell, { cwd: scratch('.'), encoding: 'utf8' });
  return { status, stderr };
}

test('a reader that stops early is no fault', () => {
  expect(inShell('"$@" | true', 'replay', GAMES)).toEqual({ status: 0, stderr: '' });
});

test('bad input exits 2 even when nobody reads the message', () => {
  expect(inShell('"$@" 2>&1 | true', 'replay', '--swf', '9').status).toBe(2);
});

test('output that does not fit is one message and exit 2, not a file cut short', () => {
  expect(inShell('ulimit -f 1; "$@" > turns.json', 'replay', GAMES)).toEqual({
    status: 2,
    stderr: 'nine-stones: cannot write to standard output: the file would be too large\n',
  });
});
