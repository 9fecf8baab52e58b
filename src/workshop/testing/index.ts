// The entry point `nine-stones/testing`, which a project's `npm test` runs in Node.
import { realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Plugin } from 'esbuild';
import { PLAYS_FOLDER } from '../plays/play-file';
import { loadBundle, writeBundle } from './bundle';
import { ProjectError, Shelf } from './shelf';
import { Suite, type Terminal } from './suite';

const OPTIONS = { accept: { type: 'boolean' }, explore: { type: 'boolean' } } as const;

const terminal: Terminal = {
  // No character of a movie's text can then act on the terminal.
  say: (line) => console.log(line.replace(/(?!\n)\p{Cc}/gu, '\ufffd')),
  progress: (share) =>
    process.stdout.isTTY && process.stdout.write(`${Math.round(100 * share)}%\r`),
};

/**
 * Replays the plays of the project in the current folder against their accepted results. The exit code is 1
 * if one differs, and 2 if they cannot be played. It takes the names of plays, `--accept` and `--explore`.
 */
export async function testPlays(
  args: readonly string[],
  plugins: readonly Plugin[],
): Promise<void> {
  try {
    process.exitCode = (await test(new Shelf(realpathSync('.')), args, plugins)) ? 0 : 1;
  } catch (error) {
    const isOwners =
      error instanceof ProjectError || 'errors' in Object(error) || 'code' in Object(error);
    console.error(isOwners ? (error as Error).message : error);
    process.exitCode = 2;
  }
}

async function test(
  shelf: Shelf,
  args: readonly string[],
  plugins: readonly Plugin[],
): Promise<boolean> {
  const { values, positionals } = parseArgs({
    args: [...args],
    options: OPTIONS,
    allowPositionals: true,
  });
  const { accept = false, explore = false } = values;
  if (explore && !accept)
    throw new ProjectError(
      'New plays would be compared with nothing, so run: npm run accept -- --explore',
    );
  const unknown = positionals.find((name) => !shelf.plays.includes(name));
  if (unknown !== undefined) throw new ProjectError(`There is no ${PLAYS_FOLDER}${unknown}.json`);

  for (const warning of await writeBundle(shelf.project, shelf.bundle, plugins))
    terminal.say(warning);
  const suite = new Suite(shelf, await loadBundle(shelf.bundle), terminal, accept);
  const isFirstRun = shelf.accepted.length === 0 && shelf.explored.length === 0;
  if (explore || isFirstRun || shelf.plays.length === 0) suite.explore();
  return suite.check(positionals.length > 0 ? positionals : shelf.plays);
}
