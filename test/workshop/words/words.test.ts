// The table of words: what an import puts in it, and what a project makes of an edited one.
import Papa from 'papaparse';
import { Movie, rect, shape, stillClip } from '../../../src/runtime';
import {
  type Font,
  type StaticTextSymbol,
  staticText,
  textField,
  textFields,
} from '../../../src/runtime/features';
import { runBox } from '../../../src/runtime/features/text/static-text';
import { libraryOf } from '../../../src/runtime/symbols/symbol';
import { readSwf } from '../../../src/swf/read';
import { importMovie } from '../../../src/workshop/project';
import { setWords } from '../../../src/workshop/words/set';
import { clipOf } from '../../runtime/actionscript/play';
import { blocks, fieldSymbol } from '../../runtime/features/text/movies';
import { loaded } from '../project/imported';
import { filesOf, swf } from '../project/titles';
import { trueType } from './true-type';

/** Each letter is 10 pixels wide. */
const run = (text: string, x = 0, y = 20, more = {}) => ({
  text,
  x,
  y,
  font: blocks as Font,
  size: 20,
  color: '#000000' as const,
  ...more,
});
const text = (...runs): StaticTextSymbol => ({ kind: 'staticText', name: runs[0].text, runs });
const RED = { color: '#ff0000' };
const HTML =
  '<p align="center"><font face="Blocks" size="20">a <font color="#ff0000">b</font></font></p>';

const plate = stillClip('plate', {
  draw: [shape(rect(0, 0, 100, 26), '#cccccc')],
  place: [
    { symbol: text(run('play')), x: 31, y: 1 },
    { symbol: text(run('pl', 0, 20, RED), run('ay', 20, 20, RED)), x: 30 },
  ],
});
const spelt = stillClip('spelt', {
  place: [...'win'].map((letter, at) => ({ symbol: text(run(letter)), x: 10 * at })),
});
const PLACED = [
  { symbol: plate },
  { symbol: spelt, x: 300 },
  {
    symbol: text(
      run('find the ', 0),
      run('gold', 90, 20, RED),
      run(' ', 130),
      run('and run', 0, 45),
      run('good luck', 0, 100),
    ),
    y: 40,
  },
  { symbol: text(run('l', 0, 20, { size: 30 }), run('evel', 15)), y: 200 },
  { symbol: fieldSymbol({ text: 'name' }), name: 'plain', y: 250 },
  { symbol: fieldSymbol({ text: HTML, html: true }), name: 'rich', y: 300 },
  { symbol: fieldSymbol({ text: '-1', variable: 'score' }), y: 350 },
];
const movieOf = (place, script = '') =>
  swf(script, { width: 600, height: 400, root: clipOf('main', { script: 'main', place }) });
const MAIN = movieOf(
  PLACED,
  'plain.text = plain.text; score = "none"; mode = "idle"; if (score == "over") score = "over"; say("well done"); trace("not this");',
);
const PART = movieOf([{ symbol: text(run('play')) }]);

let files: ReadonlyMap<string, string | Uint8Array>;
let rows: Record<string, string>[];
beforeAll(async () => {
  ({ files } = await importMovie(MAIN, { files: filesOf({ files: { 'part.swf': PART } }) }));
  rows = Papa.parse<Record<string, string>>(files.get('words.csv') as string, {
    header: true,
    skipEmptyLines: true,
  }).data;
});

const idOf = (start: string) => rows.find(({ original }) => original.startsWith(start)).id;

/** The project with another table, which may be given as changes by the start of each original. */
function edited(table: Record<string, string | object> | Uint8Array, fonts = {}) {
  const changed = (row) => {
    const [, change] =
      Object.entries(table).find(([start]) => row.original.startsWith(start)) ?? [];
    return { ...row, ...(typeof change === 'string' ? { translation: change } : change) };
  };
  const bytes = ArrayBuffer.isView(table) ? table : Buffer.from(Papa.unparse(rows.map(changed)));
  const catalog = JSON.parse(files.get('stage/phrases.json') as string);
  const { problems } = setWords({
    table: bytes as Uint8Array,
    catalog,
    fonts: new Map(Object.entries(fonts)),
  });
  const inFolder = Object.entries(fonts).map(([name, font]) => [`fonts/${name}`, font]);
  const project = new Map([...files, ['words.csv', bytes], ...inFolder] as never) as typeof files;
  const { stage, movie } = loaded(project);
  const runsOf = (name: string) =>
    (libraryOf(stage).find((one) => one.name === name) as StaticTextSymbol).runs;
  const warnings: string[] = [];
  const { root } = new Movie(movie, {
    listeners: { warning: (line) => warnings.push(line), trace() {} },
  });
  return {
    project,
    stage,
    problems,
    warnings,
    root,
    runsOf,
    runs: (start: string) => runsOf(idOf(start)),
  };
}

const spanOf = (runs) => [runs[0].x, runBox(runs.at(-1)).right];

test('each phrase stands once and whole, whatever parts it, and in whichever SWF', () => {
  expect(rows.map(({ original }) => original).sort()).toEqual(
    [
      "'-1",
      'a <1>b</1>',
      'find the <1>gold</1> and run\ngood luck',
      'level',
      'name',
      'play',
      'win',
    ].sort(),
  );
  expect(rows.find(({ original }) => original === 'play').notes).toMatch(
    /also \w+, movies\/part\/\w+$/,
  );
});

test('the guide names the fonts, and the strings of scripts that players read', () => {
  const guide = files.get('words.md') as string;
  expect(guide).toContain('| Blocks.ttf |');
  expect(guide.match(/(?<=^- stage\/main\.scripts\.ts:\d+ ).*/gm)).toEqual([
    "'none'",
    "'well done'",
  ]);
});

test('an unedited table changes nothing, and nor does a translation that is the original', () => {
  for (const table of [{}, { play: 'play' }]) {
    const { stage, problems } = edited(table);
    expect(stage).toEqual(readSwf(MAIN).stage);
    expect(problems).toEqual([]);
  }
});

test('a label stays in the middle of its plate with its shadow, and shrinks to stay on it', () => {
  const onPlate = (words: string) => {
    const { stage, problems } = edited({ play: words });
    const [shadow, face] = libraryOf(stage).filter(
      (one) => one.kind === 'staticText' && one.runs[0]?.text === words,
    ) as StaticTextSymbol[];
    expect(face.runs).toEqual(shadow.runs.map((one) => ({ ...one, ...RED })));
    return { problems, size: face.runs[0].size, span: spanOf(face.runs).map((x) => x + 30) };
  };
  expect(onPlate('spielen')).toEqual({ problems: [], size: 20, span: [15, 85] });
  const { problems, span } = onPlate('spiel jetzt starten');
  expect([span[0] > 0, span[1] < 100, Math.round(span[0] + span[1])]).toEqual([true, true, 100]);
  expect(problems[0]).toMatch(/"spiel jetzt starten": it fits only at 4\d% of its size/);
});

test('a paragraph wraps anew, its tag follows its word, and the next stays in its place', () => {
  const { runs } = edited({ find: 'lauf und finde <1>gold</1>\nviel erfolg' });
  expect(runs('find').map(({ text, x, y, color }) => [text.trim(), x, y, color])).toEqual([
    ['lauf und finde', 0, 20, '#000000'],
    ['gold', 0, 45, '#ff0000'],
    ['viel erfolg', 0, 100, '#000000'],
  ]);
});

test('a line break in a label gives it a second line, at its full size', () => {
  const { runs, problems } = edited({ play: 'los\ngehts' });
  expect([runs('play').map(({ y, size }) => [y, size]), problems]).toEqual([
    [
      [20, 20],
      [44, 20],
    ],
    [],
  ]);
});

test('a large first letter stays large, and a word of separate letters is replaced as one', () => {
  const { runs, stage } = edited({ level: 'poziom', win: 'sieg' });
  expect(runs('level').map(({ text, size }) => [text, size])).toEqual([
    ['p', 30],
    ['oziom', 20],
  ]);
  const letters = libraryOf(stage).filter(
    (one) => one.kind === 'staticText' && one.runs.length === 0,
  );
  expect([letters.length, runs('win')[0].text, spanOf(runs('win'))]).toEqual([2, 'sieg', [-5, 35]]);
});

test('the owner can align, widen or remove a phrase, and word one symbol apart', () => {
  const wide = edited({
    play: { translation: 'spiel jetzt starten', align: 'Right', width: '200' },
    level: '<none>',
  });
  expect([spanOf(wide.runs('play')), wide.runs('level'), wide.problems]).toEqual([
    [-150, 40],
    [],
    [],
  ]);
  const other = /also (\w+)/.exec(rows.find(({ original }) => original === 'play').notes)[1];
  const apart = edited(Buffer.from(`id,translation\n${idOf('play')},go\n${other},start`));
  expect([apart.runs('play')[0].text, apart.runsOf(other)[0].text]).toEqual(['go', 'start']);
});

test('a loaded SWF takes its words from the same table', () => {
  const { project } = edited({ play: 'graj' });
  const [symbol] = libraryOf(loaded(project, 'movies/part/').stage) as StaticTextSymbol[];
  expect(symbol.runs[0].text).toBe('graj');
});

test("a field keeps its formats, shrinks rather than crop, and takes a translator's markup for text", () => {
  const { root } = edited({ name: 'benutzername', 'a <': '<1>x</1> <b>&' });
  const [plain, rich] = ['plain', 'rich'].map((name) => textField(root, name));
  expect([plain.text, plain.getTextFormat().size, plain.maxhscroll]).toEqual([
    'benutzername',
    16,
    0,
  ]);
  expect(rich.text).toBe('x <b>&');
  expect([rich.getTextFormat(0, 1), rich.getTextFormat(1)]).toMatchObject([
    { color: '#ff0000', align: 'center' },
    { color: '#000000', bold: false },
  ]);
});

test('a space between two tags lasts in an old movie', () => {
  const { stage } = edited({ 'a <': '<1>x</1> <1>y</1>' });
  const { root } = new Movie({
    ...stage,
    swfVersion: 7,
    features: [staticText, textFields],
    scripts: { mainFrame1() {} },
  });
  expect(textField(root, 'rich').text).toBe('x y');
});

test('a missing letter is reported by phrase and font, and the device stands in for it', () => {
  const { problems, runs, root, warnings } = edited({ play: 'wróć', name: 'imię' });
  expect(problems).toEqual([
    expect.stringMatching(/^row \d+, "wróć": the font Blocks lacks ó ć, .* fonts\/Blocks\.ttf/),
    expect.stringMatching(/^row \d+, "imię": the font Blocks lacks ę,/),
  ]);
  expect(runs('play')).toMatchObject([{ text: 'wróć', font: { name: '_sans' } }]);
  const field = textField(root, 'plain');
  field.text = 'żal';
  expect(field.textWidth).toBeGreaterThan(25);
  expect(warnings).toContain('The font Blocks lacks ż, for "żal" in plain');
});

test.each([
  ['its name', 'blocks.TTF', 'Other', 50],
  ['the name inside it', 'blk.ttf', 'Blocks', 50],
  ['the name "default"', 'default.ttf', 'Other', 42],
])(
  'a font file is found by %s, for static text and for what scripts write',
  (_, name, family, width) => {
    const font = trueType(family, 'wróćimęłab');
    const { problems, runs, root, warnings } = edited(
      { play: 'wróć', name: 'imię' },
      { [name]: font },
    );
    const [
      {
        advances,
        font: { glyphs },
      },
    ] = runs('play');
    expect([advances, glyphs['ć'].path[1]]).toEqual([
      [12.5, 12.5, 12.5, 12.5],
      ['L', 0, -717],
    ]);
    expect(runs('level')[0].font.name).toBe('Blocks');
    const field = textField(root, 'plain');
    field.text = 'łaba';
    expect([field.textWidth, problems, warnings]).toEqual([width, [], []]);
  },
);

test('a font that is not used or cannot be read is named', () => {
  expect(edited({}, { 'odd.ttf': trueType('Odd', 'a') }).problems).toEqual([
    expect.stringContaining('fonts/odd.ttf is not used'),
  ]);
  expect(() => edited({}, { 'Blocks.ttf': Buffer.from('<html>') })).toThrow(
    'fonts/Blocks.ttf cannot be read',
  );
});

test.each([
  [
    'semicolons under a title',
    (id) =>
      Buffer.from(`sep=;\r\nMy game\r\n\r\nID;Notes; Translation \r\n${id};a, b;" grüß "\r\n;;`),
  ],
  ['UTF-16 with tabs', (id) => Buffer.from(`\ufeffid\ttranslation\r\n${id}\tgrüß\r\n`, 'utf16le')],
  [
    'accents apart from their letters',
    (id) => Buffer.from(`translation,id\r${'grüß'.normalize('NFD')},${id}`),
  ],
])('a table is read with %s', (_, tableFor) => {
  expect(edited(tableFor(idOf('play'))).runs('play')[0].text).toBe('grüß');
});

test.each([
  ['id,translation\nID,s\xfcden', 'was read as windows-1252'],
  ['id,translation\nID,b??d', 'lost letters'],
  ['id,translation\nID,<1>go</1>', 'has no tag <1>'],
  ['id,translation\nID_,go', 'row 2: no phrase has the id'],
  ['id,original,translation\nID,start,', 'has been changed, which does nothing'],
])('%j is not passed in silence', (table, problem) => {
  const bytes = Buffer.from(table.replace('ID', idOf('play')), 'latin1');
  expect(edited(bytes).problems).toContainEqual(expect.stringContaining(problem));
});

test.each([
  ['id,translation\nID,b\xb3ysk', 'row 2: its letters cannot be made out'],
  ['id,Polish\nID,go', 'no row with the headings'],
  ['id,translation\nID,"go\nx,y', 'row 2: a quotation mark'],
  ['id,translation\nID,go, now', 'row 2: it has more cells'],
  ['id,translation,align\nID,go, now', 'row 2: "align" is "now"'],
  ['id,translation\nID,#NAME?', 'took the translation for a formula'],
  ['id,translation\nID,a\nID,b', 'row 3: row 2 has another translation'],
])('%j is refused', (table, fault) => {
  expect(() => edited(Buffer.from(table.replaceAll('ID', idOf('play')), 'latin1'))).toThrow(fault);
});
