import { beetleSwf } from '../../../src/game/compare/beetle-swf';
import { Movie, circle, shape, stillClip } from '../../../src/runtime';
import { swfOf } from '../../../src/workshop/conform/actionscript';
import { randomPlan } from '../../../src/workshop/conform/random-movie';
import { importMovie, summaryOf } from '../../../src/workshop/project';
import { readSwf } from '../../../src/swf/read';
import { publish } from '../../../src/workshop/publisher/publish';
import { scriptsSwf, stageOf } from '../../support/ruffle';
import { imported, tracesOfImport } from './imported';

const dot = (name: string) => stillClip(name, { draw: [shape(circle(0, 0, 5), '#ff0000')] });

/** A stage, without the addresses of its pictures and sounds. */
const dataOf = (stage) =>
  JSON.parse(JSON.stringify(stage, (key, value) => (key === 'source' ? undefined : value)));

test('the symbol files hold exactly what the SWF does', async () => {
  for (const swf of [beetleSwf({ swf: 6 }), ...[1, 2, 3].map((seed) => swfOf(randomPlan(seed)))]) {
    const { stage, scripts } = await imported(swf);
    // Frames that only stop share one script.
    const asShared = (key, value) => (key === 'script' && !scripts.has(value) ? 'stop' : value);
    expect(dataOf(stage)).toEqual(JSON.parse(JSON.stringify(dataOf(readSwf(swf).stage), asShared)));
  }
});

test('importing twice gives the same bytes', async () => {
  const swf = beetleSwf({ swf: 7 });
  const [first, second] = [await importMovie(swf), await importMovie(swf)];
  expect([...second.files]).toEqual([...first.files]);
});

test('a symbol has its own file, with its scripts beside it and its sounds as files', async () => {
  const { files, text, scripts } = await imported(beetleSwf({ swf: 6 }));
  expect(text('symbols/hide-button-MC.ts')).toContain("name: 'hide button MC'");
  expect(text('symbols/mover.as')).toContain('_root.gui._x += dx * 20;');
  const move = [...scripts].find(([, { actionScript }]) => actionScript.includes('dongArray'))!;
  expect(move[1].file).toBe('symbols/mover.scripts.ts');
  expect(text(move[1].file)).toContain(`export function ${move[0]}(`);
  expect(Buffer.from(files.get('assets/winsound.wav')!).toString('latin1', 0, 4)).toBe('RIFF');
});

test('what an instance keeps from keyframe to keyframe is said once, and a shape is an SVG file', async () => {
  const hero = { symbol: dot('dot'), name: 'hero', y: 7 };
  const keyframes = [5, 80, 20].map((x, index) => ({ frame: index + 1, place: [{ ...hero, x }] }));
  const { files, text } = await imported(
    publish(stageOf(3, keyframes), { version: 7, scripts: {} }),
  );
  expect(text('stage/main.ts')).toContain(
    "const placedHero: Placement = { symbol: hero, name: 'hero', y: 7 };",
  );
  expect(text('stage/main.ts')).toContain('{ frame: 2, place: [{ ...placedHero, x: 80 }] }');
  const withCurves = [...files].filter(([, content]) => /Q-?\d/.test(String(content)));
  expect(withCurves.map(([path]) => path)).toEqual([
    expect.stringMatching(/^symbols\/art\/\w+\.svg$/),
  ]);
  expect(text('stage/movie.ts')).not.toContain('features');
});

test('the report says what will not work, where, and what to do', async () => {
  const { report, text } = await imported(
    scriptsSwf(['holder.loadMovie("http://ads.invalid/a.swf")']),
  );
  expect(report.leftOut).toEqual([
    {
      title: 'Requests to servers and other sites',
      advice: expect.stringContaining('give withFiles a function'),
      places: ["'main', frame 1: loadMovie"],
    },
  ]);
  expect(summaryOf(report)).toContain('Left out: Requests to servers and other sites (1 place)');
  expect(text('import-report.md')).toContain("- 'main', frame 1: loadMovie");
});

describe('hostile names', () => {
  const NAMES = [
    ...[
      '../../x',
      '/etc/x',
      'C:\\x',
      '.',
      'CON',
      'nul.txt',
      'Hero',
      'hero',
      'HERO',
      'straße',
      'STRASSE',
    ],
    ...[
      '__proto__',
      'constructor',
      'default',
      'path',
      'movie',
      'main',
      'placedHero',
      'a.scripts',
      'a',
    ],
    ...[
      "'); throw 1; //",
      '*/ throw 1; /*',
      '`${1}`',
      '\n\u2028\u001b[2J',
      '</script>',
      '甲虫',
      'x'.repeat(300),
    ],
  ];
  const symbols = NAMES.map((name) => ({
    ...dot(name),
    layers: [{ name, keyframes: [{ frame: 1, label: name, script: 'own' }] }],
  }));
  const place = symbols.map((symbol) => ({ symbol, name: symbol.name }));
  const stage = { ...stageOf(1, [{ frame: 1, place }]), exports: symbols };
  const swf = publish(stage, { version: 7, scripts: { own: 'trace(_name)' } });

  test('stay text', async () => {
    const project = await imported(swf);
    expect(project.stage.exports!.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
    const traces: string[] = [];
    new Movie(project.movie, { listeners: { trace: (text) => traces.push(text) } });
    expect(traces.sort()).toEqual(NAMES.toSorted());
  });

  test('give files that every system can hold, inside the project', async () => {
    const paths = [...(await importMovie(swf)).files.keys()].filter((path) =>
      path.startsWith('symbols/'),
    );
    expect(paths.filter((path) => path.endsWith('.scripts.ts'))).toHaveLength(NAMES.length);
    expect(new Set(paths.map((path) => path.toUpperCase())).size).toBe(paths.length);
    for (const path of paths) {
      expect(path).toMatch(
        /^symbols\/(\w+\/)?[\p{L}\d_~-]{1,60}\.(ts|as|svg|json|(scripts|types)\.ts)$/u,
      );
      expect(path).not.toMatch(/\/(con|nul)\./i);
    }
  });

  test('in the title reach neither the page nor the README as markup', async () => {
    const { text } = await imported(scriptsSwf(['']), { name: '</title><script>[a](b)' });
    expect(text('src/index.html')).not.toContain('<script');
    expect(text('README.md')).toContain('# \\</title\\>\\<script\\>\\[a\\](b)');
    expect(JSON.parse(text('package.json')).name).toBe('title-script-a-b-movie');
  });

  test('in a script cannot reach Function', async () => {
    const ways = ['""', '(1)', '[]', '({})', 'this', 'Math.abs', '(function () {})'];
    const source = ways.map(
      (value) => `trace(${value}.constructor.constructor("return 7")() === 7);`,
    );
    expect(await tracesOfImport(scriptsSwf(source))).toEqual(ways.map(() => 'false'));
  });
});

test("a component lies apart from the author's symbols, with what only it holds", async () => {
  const [skin, shared] = [dot('skin'), dot('shared')];
  const holding = (name: string, ...held) =>
    stillClip(name, { place: held.map((symbol) => ({ symbol, name: symbol.name })) });
  const exports = [holding('FCheckBoxSymbol', skin, shared), holding('hero', shared)];
  const { files } = await imported(
    publish({ ...stageOf(1), exports }, { version: 6, scripts: {} }),
  );
  const paths = [
    'library/symbols/FCheckBoxSymbol.ts',
    'library/symbols/skin.ts',
    'symbols/hero.ts',
    'symbols/shared.ts',
  ];
  expect([...files.keys()]).toEqual(expect.arrayContaining(paths));
});
