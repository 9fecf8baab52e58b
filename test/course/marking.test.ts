import { classOf, readFiles, strangeAnswers } from '../../src/course/marking/class-files';
import { csvOf } from '../../src/course/marking/csv';
import { hardestFirst } from '../../src/course/marking/difficulty';
import { markClass } from '../../src/course/marking/mark-class';
import { givenFile, handIn, rowsOf } from '../support/hand-ins';

const part = (id: string) => ({ id, title: id });
const OUTLINES = [
  { id: 'one', parts: [part('one')] },
  { id: 'pair', parts: [part('left'), part('right')] },
  { id: 'untaught', parts: [part('untaught')] },
];

const read = async (files: [string, string][]) =>
  classOf(await readFiles(files.map(([path, text]) => givenFile(path, text))));

/** An answer passes the parts that it names. */
async function marked(...handIns: string[]) {
  const { learners } = await read(handIns.map((text, index) => [`${index}.json`, text]));
  const mark = jest.fn(async ({ parts }, answer) =>
    parts.map(({ id }) => ({ passed: answer.includes(id), message: `Not “${answer}”` })),
  );
  return { marks: await markClass(learners, OUTLINES, [mark, mark], () => {}), mark };
}

test('hand-ins are known by what they hold, and every other file is accounted for', async () => {
  const { learners, remarks } = await read([
    ['10/renamed', handIn('B', { later: '' })],
    ['2/a.json', handIn('b ', {}, { saved: '2031-01-01T00:00:00Z' })],
    ['a.json', handIn('A', {})],
    ['a.json', handIn('A', {})],
    ['a.json', handIn('C', {})],
    ['2/._a.json', 'x'],
    ['__MACOSX/a.json', 'x'],
    ['Thumbs.db', 'x'],
    ['cut.txt', handIn('D', {}).slice(0, 60)],
    ['empty.json', ''],
    ['marks.csv', ''],
    ['more.zip', 'PK'],
  ]);
  expect(learners.map(({ name }) => name)).toEqual(['A', 'B', 'b ', 'C']);
  const all = [...remarks, ...strangeAnswers(learners, OUTLINES)];
  expect(all.map(({ path, message, isFault }) => [path, message, isFault])).toEqual([
    ['cut.txt', expect.stringMatching(/^not marked, since it was cut short/), true],
    ['empty.json', 'not marked, since it is empty', true],
    ['marks.csv', 'passed over, since it is empty', false],
    ['more.zip', 'not marked, since it is an archive: unpack it first', true],
    ['2/a.json', 'the name "b " is also in 10/renamed; each has its own row', false],
    ['10/renamed', 'no mark for "later", which this course does not have', false],
  ]);
});

test('each different answer is judged once, and ticks count for nothing', async () => {
  const { marks, mark } = await marked(
    handIn('A', { one: 'one', pair: 'one' }),
    handIn('B', { one: 'one', pair: 'right' }),
    handIn('C', { one: '' }),
  );
  expect(mark.mock.calls.map(([{ id }, answer]) => `${id} ${answer}`).sort()).toEqual([
    'one ',
    'one one',
    'pair one',
    'pair right',
  ]);
  expect(csvOf(marks).replaceAll('2030-01-31T09:00:00.000Z', 'T').split('\r\n')).toEqual([
    '\ufeffname,file,saved,one,left,right,untaught,total',
    'A,0.json,T,1,0,0,,1',
    'B,1.json,T,1,0,1,,2',
    'C,2.json,T,0,,,,0',
    '',
  ]);
});

test.each([
  ...['=SUM(A1)', '+1', '-1', '@A1', '\tA', '\rA', ' =1', '＝1', '=1\n+2'].map((n) => [n, `'${n}`]),
  ...['学生甲', 'A, "B"\nC', 'A-B'].map((name) => [name, name]),
  ['\x1b[2JA\0', '\ufffd[2JA\ufffd'],
])('the name %j is the cell %j', async (name, cell) => {
  const { marks } = await marked(handIn(name, {}));
  expect(rowsOf(csvOf(marks)).map((row) => row.name)).toEqual([cell]);
});

test('the hardest part comes first, and one that nobody tried comes last', async () => {
  const { marks } = await marked(
    handIn('A', { one: 'one', pair: 'x' }),
    handIn('B', { one: 'one', pair: 'left' }),
    handIn('C', { pair: 'left' }),
  );
  const rows = hardestFirst(marks);
  expect(rows.map((row) => [row.part.id, row.failed, row.passed, row.unanswered])).toEqual([
    ['right', 3, 0, 0],
    ['left', 1, 2, 0],
    ['one', 0, 2, 1],
    ['untaught', 0, 0, 3],
  ]);
  expect(rows[0].commonest).toEqual({ message: 'Not “left”', count: 2 });
});
