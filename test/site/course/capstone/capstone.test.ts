import { readAnswer, writeAnswer } from '../../../../src/site/course/capstone/answer';
import { CAPSTONE } from '../../../../src/site/course/capstone/assignment';
import { changesBetween, projectAfter } from '../../../../src/site/course/capstone/edits';
import { STEPS } from '../../../../src/site/course/capstone/text';
import { LESSON_IDS } from '../../../support/lessons';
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
