import { playInPage } from '../../../src/cli/conform-runner';
import { conform } from '../../../src/workshop/conform/conform';
import { KEPT } from '../../../src/workshop/conform/kept';
import { reportOf } from '../../../src/workshop/conform/report';
import { Clip } from '../../../src/runtime/timeline/clip';
import { nineStones } from '../../support/cli';
import { useRuffle } from '../../support/ruffle';

const { page } = useRuffle();
afterEach(() => jest.restoreAllMocks());

test('nine-stones conform finds no difference in a seeded share, and says how to repeat it', () => {
  const { status, stdout, stderr } = nineStones(['conform', '--movies', '80', '--seed', '6']);
  expect(stdout.split('\n')).toEqual([
    'No difference in 80 movies, 1164 steps.',
    `1 of them agreed only until ${KEPT.evicted} (docs/accuracy.md).`,
    `3 of them agreed only until ${KEPT.loadedOver} (docs/accuracy.md).`,
    `4 of them agreed only until ${KEPT.oldPoint} (docs/accuracy.md).`,
    'To repeat this run: nine-stones conform --movies 80 --seed 6',
    '',
  ]);
  expect(stderr).toContain('Movies: 80/80');
  expect(status).toBe(0);
});

test('a fault planted in the runtime is found, and shrunk to the one statement that shows it', async () => {
  jest.spyOn(Clip.prototype, 'stop').mockImplementation(() => {});
  const playInRuffle = (plans) => playInPage(page(), plans);
  const { finding } = await conform({ movies: 200, seed: 6, playInRuffle });
  const report = reportOf(finding!);
  expect(report.match(/\w+\(.*?\);/g)).toEqual(['stop();']);
  expect(report).toMatch(/our runtime +Ruffle\n[^]*a tick\n[^]*≠/);
  expect(report.split('\n').length).toBeLessThan(35);
});
