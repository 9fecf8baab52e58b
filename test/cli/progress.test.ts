import { progressBar } from '../../src/cli/progress';

function outputOf(isTTY: boolean, total: number) {
  let text = '';
  const bar = progressBar('Movies', total, { isTTY, write: (more) => (text += more) });
  for (let done = 1; done <= total; done++) bar.update(done);
  bar.end();
  bar.end();
  return text;
}

test('in a terminal the bar redraws one line, and ends it once', () => {
  expect(outputOf(true, 2)).toMatch(/^\rMovies ░+ 0\/2\rMovies █+░+ 1\/2\rMovies █+ 2\/2\n$/);
});

test('a log gets ten plain lines, however many updates there are', () => {
  const lines = Array.from({ length: 10 }, (_, part) => `Movies: ${(part + 1) * 100}/1000\n`);
  expect(outputOf(false, 1000)).toBe(lines.join(''));
});
