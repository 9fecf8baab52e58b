import { type Outcome, conform } from '../../workshop/conform/conform';
import { KEPT } from '../../workshop/conform/kept';
import { reportOf } from '../../workshop/conform/report';
import { freshSeed } from '../../rules/dice';
import { playInPage } from '../conform-runner';
import { progressBar } from '../progress';
import { inBrowser } from '../runner';
import { print, tell } from '../terminal';

export async function run(options: { movies: number; seed?: number }): Promise<void> {
  const { movies, seed = freshSeed() } = options;
  const outcome = await inBrowser('conform-runner.html', (page) => {
    tell(`Playing random movies on our runtime and in Ruffle, with --seed ${seed}`);
    const progress = progressBar('Movies', movies);
    return conform({
      movies,
      seed,
      playInRuffle: (plans) => playInPage(page, plans),
      onProgress: (done) => progress.update(done),
      onShrinking: () => {
        progress.end();
        tell('Found a difference; shrinking the movie');
      },
    }).finally(() => progress.end());
  });
  print(summaryOf(outcome, seed));
  if (outcome.finding) process.exitCode = 1;
}

function summaryOf({ movies, steps, kept, finding }: Outcome, seed: number): string {
  const repeat = `To repeat this run: nine-stones conform --movies ${movies} --seed ${seed}`;
  if (finding)
    return `Movie ${movies} differs. At its smallest:\n\n${reportOf(finding)}\n\n${repeat}`;
  const lines = [`No difference in ${movies} movie${movies === 1 ? '' : 's'}, ${steps} steps.`];
  for (const [name, situation] of Object.entries(KEPT)) {
    const count = kept.filter((found) => found === name).length;
    if (count > 0)
      lines.push(`${count} of them agreed only until ${situation} (docs/accuracy.md).`);
  }
  return [...lines, repeat].join('\n');
}
