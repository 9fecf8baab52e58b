import { readAnswer, writeAnswer } from '../../../src/course/capstone/answer';
import { CAPSTONE } from '../../../src/course/capstone/assignment';
import {
  FIREFLY,
  MAIN,
  STEP_FILES,
  changesBetween,
  projectAfter,
} from '../../../src/course/capstone/edits';
import { originalLine } from '../../../src/course/capstone/original-line';
import { STEPS } from '../../../src/course/capstone/text';
import * as core from '../../../src/runtime';
import * as actionscript from '../../../src/runtime/actionscript';
import * as features from '../../../src/runtime/features';
import { listingsOf, scriptsIn } from '../../../src/workshop/inspector/listings';
import { RIGHT_CAPSTONE } from '../../support/hand-ins';
import { LESSON_IDS } from '../../support/lessons';
import { MENDED } from './answers';

test('the port that is handed out is the mended one, but for one line in each of three files', () => {
  const changes = changesBetween(MENDED, projectAfter(0, MENDED));
  expect(changes.map(({ removed, added }) => [removed.length, added.length])).toEqual(
    Array(3).fill([1, 1]),
  );
  expect(projectAfter(3, MENDED)).toEqual(MENDED);
});

test('a port in which a fault finds no place is refused', () => {
  const drifted = new Map([...MENDED].map(([path]) => [path, '']));
  expect(() => projectAfter(0, drifted)).toThrow('no longer has');
});

test('each step has a mark, and its hints name the file that its solution changes', () => {
  expect(STEPS).toHaveLength(CAPSTONE.parts.length);
  for (const [index, { hints, lesson }] of STEPS.entries()) {
    const [before, after] = [index, index + 1].map((n) => projectAfter(n, MENDED));
    const [{ file }, ...others] = changesBetween(before, after);
    expect(others).toEqual([]);
    expect(STEP_FILES[index]).toBe(file);
    expect(hints.join()).toContain(file);
    expect([...LESSON_IDS, undefined]).toContain(lesson);
  }
});

test.each([
  [MAIN, 'function mainFrame3', "// mainFrame3: 'main', frame 3"],
  [MAIN, 'function touchesBeetle', 'function touchesBeetle(thing) {'],
  [MAIN, 'function onEnterFrame', 'beetle.onEnterFrame = function () {'],
  [FIREFLY, 'function onEnterFrame', 'onEnterFrame = function () {'],
  [FIREFLY, 'import {', "// fireflyFrame1: 'firefly', frame 1"],
])('in %s, %s opens beside its original', (file, start, twin) => {
  const port = MENDED.get(file)!;
  const original = MENDED.get(file.replace('.scripts.ts', '.as'))!;
  const line = port.split('\n').findIndex((text) => text.includes(start)) + 1;
  expect(original.split('\n')[originalLine(original, port, line) - 1]).toBe(twin);
});

test('the inspector is given both sides of every script', () => {
  const listings = listingsOf({ files: MENDED, scripts: scriptsIn(MENDED) });
  expect(listings).toHaveLength(8);
  expect(listings.filter(({ name, typeScript }) => !typeScript.includes(name))).toEqual([]);
  expect(listings.find(({ name }) => name === 'ouchFrame6')).toMatchObject({
    where: "'ouch', frame 6",
    actionScript: 'this.removeMovieClip();',
  });
});

test('the package exports all that the port and a stored answer import', () => {
  const entries = { '': core, '/actionscript': actionscript, '/features': features };
  const code = [...MENDED.values(), ...readAnswer(RIGHT_CAPSTONE).values()].join('');
  const imports = [...code.matchAll(/import \{([^}]*)\} from 'nine-stones(.*?)'/g)];
  const used = imports.flatMap(([, names, entry]) =>
    (names.replace(/type \w+/g, '').match(/\w+/g) ?? []).map((name) => ({ name, entry })),
  );
  expect(used).toContainEqual({ name: 'toObject', entry: '/actionscript' });
  expect(used.filter(({ name, entry }) => !(name in entries[entry]))).toEqual([]);
});

test('an answer is read as it was written', () => {
  expect(readAnswer(writeAnswer(MENDED))).toEqual(MENDED);
});

test.each([
  '',
  'null',
  '[]',
  '{"version":1}',
  '{"version":1,"files":{"a.ts":7}}',
  '{"files":{"a":""}}',
])('the answer %j is damaged', (answer) => expect(() => readAnswer(answer)).toThrow('damaged'));

test('an answer of a later format is told from a damaged one', () => {
  expect(() => readAnswer('{"version":2}')).toThrow('newer version');
});
