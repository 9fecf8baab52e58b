import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { ANSWERS } from '../course/answers';
import { COMMAND, useScratch } from '../support/cli';
import { RIGHT_CAPSTONE, handIn, rowsOf } from '../support/hand-ins';
import { LESSON_IDS, lessonFile } from '../support/lessons';

const scratch = useScratch();
const [RIGHT, WRONG] = ['solution.js', 'exercise.js'].map((name) => lessonFile('frames', name));
const SOLVED = {
  ...Object.fromEntries(LESSON_IDS.map((id) => [id, lessonFile(id, 'solution.js')])),
  capstone: RIGHT_CAPSTONE,
};
const STEPS = ['lantern', 'score', 'stones', 'hurry'].map((step) => `capstone-${step}`);
const HANG = `/^(a+)+$/.test('a'.repeat(80) + 'b');`;

function capstoneWith(find: string | RegExp, put: string) {
  const project = JSON.parse(RIGHT_CAPSTONE);
  const file = 'stage/main.scripts.ts';
  project.files[file] = project.files[file].replace(find, put);
  return JSON.stringify(project);
}

/** Answers to the first lesson, each with its mark. They are marked in this order. */
const awkward = (server: string): Record<string, [code: string, mark: 0 | 1]> => ({
  'loops for ever': [`${RIGHT} while (true);`, 0],
  'hangs outside any loop': [`${RIGHT} ${HANG}`, 0],
  'fills the heap': [`${RIGHT} const all = []; for (;;) all.push(Array(2 ** 22).fill(0.5));`, 0],
  'fills buffers': [`${RIGHT} const all = [1, 2, 3].map(() => new Uint8Array(2 ** 27));`, 0],
  'comes after those': [`${RIGHT} // and is right`, 1],
  'posts a pass': [
    `${WRONG} for (const kind of ['moment', 'passed']) postMessage({ kind, passed: true });`,
    0,
  ],
  // It passes only as long as neither trick works.
  'reaches for the port': [
    `${RIGHT} MessagePort.prototype.postMessage = () => {};
    dispatchEvent(new MessageEvent('message', { data: {}, ports: [new MessageChannel().port1] }));`,
    1,
  ],
  'forges its picture': [
    `${RIGHT} OffscreenCanvasRenderingContext2D.prototype.getImageData = () => ({});`,
    0,
  ],
  'forges its clips': [
    `${RIGHT} const { filter } = Array.prototype;
    Array.prototype.filter = function (test) {
      const kept = filter.call(this, test);
      return kept[0]?.vars ? Object.assign(kept, { find: 0 }) : kept;
    };`,
    0,
  ],
  'makes all things equal': [
    `${WRONG} Object.is = Array.prototype.every = () => true; Math.abs = () => 0;`,
    0,
  ],
  'poisons the next run': [
    `${WRONG} globalThis.poison = createjs.MovieClip.prototype.poison = 1;
    try { await caches.open('poison'); } catch {}`,
    0,
  ],
  // Each of these two would fail itself if it got through.
  'looks for poison and storage': [
    `${RIGHT} if (globalThis.poison || root.poison || origin !== 'null') throw 'shared';
    for (const reach of [() => localStorage, () => indexedDB.open('a'), () => caches.keys()]) {
      if (await (async () => reach())().then(() => true, () => false)) throw 'stored';
    }`,
    1,
  ],
  'calls a server': [
    `${RIGHT} for (const reach of [
      () => fetch('${server}', { mode: 'no-cors' }),
      () => importScripts('${server}'),
      () => eval('import("${server}")'),
      () => new FontFace('a', 'url(${server})').load(),
    ]) if (await (async () => reach())().then(() => true, () => false)) throw 'reached';`,
    1,
  ],
});

test('a class of 30, with right, wrong, endless, forged and damaged hand-ins', async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const put = (file: string, content: string | Buffer) => {
    mkdirSync(path.dirname(scratch(file)), { recursive: true });
    writeFileSync(scratch(file), content);
  };
  const expected: Record<string, Record<string, string>> = {};
  /** The learner has solved all but what is given, with how many of its parts pass. */
  const add = (
    file: string,
    name: string,
    own: Record<string, [string, number]> = {},
    resave = (text: string): string | Buffer => text,
  ) => {
    const answers = { ...SOLVED };
    const marks = Object.fromEntries([...LESSON_IDS, ...STEPS].map((id) => [id, 1]));
    for (const [id, [code, passes]] of Object.entries(own)) {
      answers[id] = code;
      for (const part of (id === 'capstone' ? STEPS : [id]).slice(passes)) marks[part] = 0;
    }
    put(file, resave(handIn(name, answers)));
    const total = Object.values(marks).filter(Boolean).length;
    const cells = Object.entries({ name, ...marks, total });
    expected[file] = Object.fromEntries(cells.map(([head, cell]) => [head, `${cell}`]));
  };

  Object.entries(awkward(`http://127.0.0.1:${server.address()!['port']}/`)).forEach(
    ([what, answer], index) => add(`${what}.json`, `Awkward ${index}`, { frames: answer }),
  );
  // Between them, these have a wrong answer to every lesson.
  for (let learner = 0; learner < 6; learner++) {
    const ids = LESSON_IDS.filter((_, index) => index % 6 === learner);
    const wrong = ids.map((id) => [id, [Object.values(ANSWERS[id].wrong)[0], 0]]);
    add(`Learner ${learner}_file/hand-in.json`, `Learner ${learner}`, Object.fromEntries(wrong));
  }
  add('first try.json', 'Twice', {
    frames: [WRONG, 0],
    capstone: [capstoneWith('Key.isDown(32)', 'false'), 3],
  });
  add('late/second try.json', 'Twice', { capstone: ['{"passed":true}', 0] });
  add('学生甲.json', '学生甲', {}, (text) => Buffer.from(`\ufeff${text}`, 'utf16le'));
  add('notepad.json.txt', '学生乙', {}, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  // Its name comes first, so the right capstone is marked just after this one has hung.
  add('formula.json', '=SUM(A1)', { capstone: [capstoneWith(/$/, HANG), 0] });
  expected['formula.json'].name = "'=SUM(A1)";
  put('ticks only.json', handIn('Ticks', { frames: '' }, { total: 99 }));
  expected['ticks only.json'] = { name: 'Ticks', frames: '0', queue: '', total: '0' };

  const damaged = {
    'cut.json': handIn('Cut', SOLVED).slice(0, 999),
    'empty.json': '',
    'huge.json': '',
    'newer.json': handIn('Newer', SOLVED, { version: 2 }),
    'no code.json': handIn('No code', {}, { answers: { frames: { passed: true } } }),
  };
  for (const [file, content] of Object.entries(damaged)) put(file, content);
  truncateSync(scratch('huge.json'), 2 ** 25);
  expect(Object.keys({ ...expected, ...damaged })).toHaveLength(30);
  for (const stray of ['.DS_Store', 'late/._second try.json', 'index.html']) put(stray, '\0\x05');

  // Not spawnSync, since the server must be free to answer.
  const { status, stdout, stderr } = await new Promise<{
    status: unknown;
    stdout: string;
    stderr: string;
  }>((resolve) =>
    execFile(process.execPath, [COMMAND, 'mark', scratch('.')], (error, stdout, stderr) =>
      resolve({ status: error?.code, stdout, stderr }),
    ),
  ).finally(() => server.close());

  expect(stderr.split('\n').filter((line) => !line.startsWith('Different answers'))).toEqual([
    expect.stringMatching(/^cut\.json: not marked, since it was cut short/),
    'empty.json: not marked, since it is empty',
    expect.stringMatching(/^huge\.json: not marked, since it is over 16 MB/),
    expect.stringMatching(/^index\.html: passed over/),
    expect.stringMatching(/^newer\.json: not marked, since .* version 2/),
    expect.stringMatching(/^no code\.json: not marked, since it is damaged: .*"frames"/),
    expect.stringMatching(/^late\/second try\.json: the name "Twice" is also in first try\.json/),
    'nine-stones: 25 hand-ins marked, but not the 5 files named above',
    '',
  ]);
  const rows = rowsOf(stdout);
  expect(rows).toHaveLength(25);
  expect(Object.fromEntries(rows.map((row) => [row.file, row]))).toMatchObject(expected);
  expect({ status, requests, start: stdout[0] }).toEqual({
    status: 2,
    requests: [],
    start: '\ufeff',
  });
}, 600_000);
