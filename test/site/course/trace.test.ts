import { alignTraces, firstDifference } from '../../../src/site/course/trace';
import { click } from '../../../src/site/course/lessons/set';
import { variable } from '../../../src/site/course/lessons/watches';

const moment = (n: number, traces: string[] = [], fault?: { message: string; line: number }) => ({
  traces,
  fault,
  root: { name: '', frame: 1, x: 0, y: 0, opacity: 100, vars: { n: `${n}` }, children: [] },
});
const watches = [variable('n')];

test('a line too few in one step does not shift the steps after it', () => {
  const rows = alignTraces({ steps: ['tick'], watches: [] }, [
    [moment(0, ['a', 'b']), moment(0, ['c'])],
    [moment(0, ['a']), moment(0, ['c'])],
  ]);
  expect(rows.map(({ lines }) => lines)).toEqual([
    ['a', 'a'],
    ['b', undefined],
    ['c', 'c'],
  ]);
  expect(firstDifference(rows, 1)).toBe(rows[1]);
});

test('a watched line is shown at the start, after a click, and when any side changes it', () => {
  const rows = alignTraces({ steps: ['tick', click('A1'), 'tick'], watches }, [
    [0, 0, 0, 0].map((n) => moment(n)),
    [0, 0, 0, 1].map((n) => moment(n)),
  ]);
  expect(rows.map((row) => row.moment)).toEqual([0, 2, 3]);
  expect(firstDifference(rows, 1)).toEqual({ moment: 3, lines: ['_root.n: 0', '_root.n: 1'] });
});

test('a throw is a difference, even when it changes nothing', () => {
  const thrown = moment(0, [], { message: 'TypeError', line: 4 });
  const rows = alignTraces({ steps: [], watches }, [[moment(0)], [thrown], [moment(0)]]);
  expect(firstDifference(rows, 1)?.lines[1]).toBe('Line 4: TypeError');
  expect(firstDifference(rows, 2)).toBeUndefined();
});
