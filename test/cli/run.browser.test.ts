import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import path from 'node:path';
import { PNG } from 'pngjs';
import { PORT_RUNNER_PAGE, projectPlayer } from '../../src/cli/port-runner';
import { inBrowser } from '../../src/cli/runner';
import { dateAt } from '../../src/workshop/lockstep/date';
import { flashDice } from '../../src/workshop/lockstep/dice';
import { nineStones, useScratch } from '../support/cli';
import { scriptsSwf } from '../support/ruffle';
import { DIST } from '../support/site';

const scratch = useScratch();

/** A project of two frames, each of which runs this code. Its red square moves on the second. */
function project(code: string): [string, string][] {
  return [
    [
      'stage/movie.ts',
      `import type { MovieDefinition } from 'nine-stones';
      import { square } from '../symbols/square';
      import { each } from './scripts';
      const keyframes = [1, 2].map((frame) => ({ frame, script: 'each', place: [{ symbol: square, x: 10 * frame }] }));
      export const movie: MovieDefinition = {
        width: 40, height: 30, frameRate: 10, background: '#0000ff', scripts: { each },
        root: { kind: 'clip', name: 'main', frames: 2, layers: [{ name: 'all', keyframes }] },
      };`,
    ],
    [
      'symbols/square.ts',
      `import { rect, shape, stillClip } from 'nine-stones';
      export const square = stillClip('square', { draw: [shape(rect(0, 0, 10, 10), '#ff0000')] });`,
    ],
    ['symbols/unused.ts', `export default 'late';`],
    ['stage/scripts.ts', `export function each({ movie }: any): void {\n${code}\n}`],
  ];
}

function folderOf(name: string, code: string): string {
  for (const [file, text] of project(code)) {
    mkdirSync(path.dirname(scratch(`${name}/${file}`)), { recursive: true });
    writeFileSync(scratch(`${name}/${file}`), text);
  }
  return scratch(name);
}

test('it prints each trace as a line, on the movie’s clock and dice, and draws the last frame', () => {
  const folder = folderOf('good', 'movie.trace(`${Date.now()}\\r${movie.random(1000)}`);');
  const png = scratch('last.png');
  const run = nineStones(['run', folder, '--frames', '2', '--seed', '7', '--png', png]);
  const random = flashDice(() => dateAt(7, 0));
  const lines = [dateAt(7, 0), random(1000), dateAt(7, 100), random(1000)];
  expect(run).toEqual({ status: 0, stdout: `${lines.join('\n')}\n`, stderr: '' });
  const { width, height, data } = PNG.sync.read(readFileSync(png));
  expect([width, height]).toEqual([40, 30]);
  expect([19, 20, 29, 30].map((x) => data.readUInt32BE(4 * x).toString(16))).toEqual([
    'ffff',
    'ff0000ff',
    'ff0000ff',
    'ffff',
  ]);
});

test('a SWF is imported and its scripts run; an endless loop is stopped and named', () => {
  const swf = scratch('loop.swf', scriptsSwf(['trace(1 + "2"); trace([3]); while (true) {}']));
  const { status, stdout, stderr } = nineStones(['run', swf]);
  expect(stdout).toBe('12\n3\n');
  expect(stderr).toMatch(/^nine-stones: .*loop.swf: .*frame 1\n$/m);
  expect(status).toBe(2);
});

test('an old movie is read in its code page, and no escape code of its reaches the terminal', () => {
  const swf = Buffer.from(scriptsSwf(['trace("??\\x1b[2J")']));
  swf.set([0xbe, 0xc5], swf.indexOf('??'));
  swf[3] = 5;
  const run = nineStones(['run', '-', '--encoding', 'cp936', '--frames', '1'], { input: swf });
  expect(run).toEqual({ status: 0, stdout: '九\\u001b[2J\n', stderr: '' });
});

test('a folder that is no project is refused', () => {
  const { status, stderr } = nineStones(['run', scratch('')]);
  expect(stderr).toMatch(
    /^nine-stones: .* is not an imported project: it has no stage\/movie.ts\n$/,
  );
  expect(status).toBe(2);
});

test('the frame is sealed, and every way of going wrong is named', async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const elsewhere = `http://127.0.0.1:${server.address()!['port']}/`;

  await inBrowser(
    PORT_RUNNER_PAGE,
    async (page) => {
      const play = await projectPlayer(page);
      const run = async (code: string, maxSeconds = 60) => {
        let output = '';
        const onFrames = (_, text) => (output += text);
        const options = { frames: 2, seed: 0, pictured: [], maxSeconds, onFrames };
        return { ...(await play(new Map(project(code)), options)), output };
      };

      const sealed = await run(`
        const request = new XMLHttpRequest();
        request.open('GET', '${elsewhere}', false);
        new Image().src = '${elsewhere}';
        for (const reach of [() => parent.document, () => localStorage, () => request.send()]) {
          try { reach(); movie.trace('reached'); } catch (error) { movie.trace(error.name); }
        }`);
      expect(sealed.output).toBe('SecurityError\nSecurityError\nNetworkError\n'.repeat(2));
      const unmade = await run(`
        for (const make of [() => Function('return 1'), () => eval('1')]) {
          try { make(); movie.trace('made'); } catch (error) { movie.trace(error.name); }
        }
        movie.trace(require('../symbols/unused').default);`);
      expect(unmade.output).toBe('EvalError\nEvalError\nlate\n'.repeat(2));
      await run(`location.href = '${elsewhere}';`, 5);
      expect(requests).toEqual([]);

      expect(await run('movie.trace(1);\nmovie.nothing();')).toMatchObject({
        output: '1\n1\n',
        fault: expect.stringMatching(/^stage\/scripts.ts, line 3: movie.nothing is not a function/),
      });
      expect((await run('let = = 1;')).death).toMatch(/^stage\/scripts.ts: .*\(2:\d+\)/);
      expect((await run('each({ movie });')).death).toMatch(
        /^stage\/scripts.ts, line \d: Maximum call/,
      );
      expect(await run('movie.trace("before"); while (true);', 5)).toMatchObject({
        output: 'before\n',
        death: 'The movie hung for over 5 s, in or after the script each: is a loop endless?',
      });
    },
    `${DIST}/site`,
  ).finally(() => server.close());
});
