import { alignTraces, partingMoment } from '../../src/course/trace';
import { click } from '../../src/course/lessons/set';
import { variable } from '../../src/course/lessons/watches';

const moment = (n: number, traces: string[] = [], fault?: { message: string; line: number }) => ({
  traces,
  fault,
  root: { name: '', frame: 1, x: 0, y: 0, opacity: 100, vars: { n: `${n}` }, children: [] },
});
const watches = [variable('n')];

test('a line too few in one step does not shift the steps after it', async () => {
  const sides = [
    [moment(0, ['a', 'b']), moment(0, ['c'])],
    [moment(0, ['a']), moment(0, ['c'])],
  ];
  const rows = alignTraces({ steps: ['tick'], watches: [] }, sides);
  expect(rows.map(({ lines }) => lines)).toEqual([
    ['a', 'a'],
    ['b', undefined],
    ['c', 'c'],
  ]);
  expect(await partingMoment([], sides[0], sides[1])).toBe(0);
});

test('a watched line is shown at the start, after a click, and when any side changes it', async () => {
  const sides = [[0, 0, 0, 0].map((n) => moment(n)), [0, 0, 0, 1].map((n) => moment(n))];
  const rows = alignTraces({ steps: ['tick', click('A1'), 'tick'], watches }, sides);
  expect(rows.map((row) => row.moment)).toEqual([0, 2, 3]);
  expect(rows.at(-1)?.lines).toEqual(['_root.n: 0', '_root.n: 1']);
  expect(await partingMoment(watches, sides[0], sides[1])).toBe(3);
});

test('a throw is a difference, even when it changes nothing', async () => {
  const [quiet, thrown] = [[moment(0)], [moment(0, [], { message: 'TypeError', line: 4 })]];
  const [row] = alignTraces({ steps: [], watches }, [quiet, thrown]);
  expect(row.lines).toEqual(['no error', 'Line 4: TypeError']);
  expect(await partingMoment(watches, quiet, thrown)).toBe(0);
  expect(await partingMoment(watches, quiet, quiet)).toBeUndefined();
});
