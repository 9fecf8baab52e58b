import { readAnswer, writeAnswer } from '../../../src/course/capstone/answer';
import { CAPSTONE } from '../../../src/course/capstone/assignment';
import { FIREFLY, MAIN, changesBetween, projectAfter } from '../../../src/course/capstone/edits';
import { originalLine } from '../../../src/course/capstone/original-line';
import { STEPS } from '../../../src/course/capstone/text';
import { LESSON_IDS } from '../../support/lessons';
import { importGame } from './answers';

const imported = importGame();

test('the port that is handed out is the importer’s, but for one line in each of three files', async () => {
  const changes = changesBetween(await imported, projectAfter(0, await imported));
  expect(changes.map(({ removed, added }) => [removed.length, added.length])).toEqual(
    Array(3).fill([1, 1]),
  );
  expect(projectAfter(3, await imported)).toEqual(await imported);
});

test('an import in which a fault finds no place is refused', async () => {
  const drifted = new Map([...(await imported)].map(([path]) => [path, '']));
  expect(() => projectAfter(0, drifted)).toThrow('no longer has');
});

test('each step has a mark, and its hints name the file that its solution changes', async () => {
  expect(STEPS).toHaveLength(CAPSTONE.parts.length);
  for (const [index, { hints, lesson }] of STEPS.entries()) {
    const [before, after] = [index, index + 1].map(async (n) => projectAfter(n, await imported));
    const [{ file }, ...others] = changesBetween(await before, await after);
    expect(others).toEqual([]);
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
])('in %s, %s opens beside its original', async (file, start, twin) => {
  const port = (await imported).get(file)!;
  const original = (await imported).get(file.replace('.scripts.ts', '.as'))!;
  const line = port.split('\n').findIndex((text) => text.includes(start)) + 1;
  expect(original.split('\n')[originalLine(original, port, line) - 1]).toBe(twin);
});

test('an answer is read as it was written', async () => {
  expect(readAnswer(writeAnswer(await imported))).toEqual(await imported);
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
