import { randomInt } from 'node:crypto';
import { type Outcome, conform } from '../../workshop/conform/conform';
import { KEPT } from '../../workshop/conform/kept';
import { reportOf } from '../../workshop/conform/report';
import { MAX_SEED } from '../../rules/dice';
import { launchChromium } from '../browser';
import { playInPage } from '../conform-runner';
import { progressBar } from '../progress';
import { SITE_FOLDER, serveSite } from '../site-server';

export async function run(options: { movies: number; seed?: number }): Promise<void> {
  const { movies, seed = randomInt(MAX_SEED + 1) } = options;
  const browser = await launchChromium();
  const site = await serveSite(SITE_FOLDER, 0);
  console.error(`Playing random movies on our runtime and in Ruffle, with --seed ${seed}`);
  const progress = progressBar('Movies', movies);
  let outcome: Outcome;
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}conform-runner.html`);
    outcome = await conform({
      movies,
      seed,
      playInRuffle: (plans) => playInPage(page, plans),
      onProgress: (done) => progress.update(done),
      onShrinking: () => {
        progress.end();
        console.error('Found a difference; shrinking the movie');
      },
    });
  } finally {
    progress.end();
    await Promise.all([browser.close(), site.close()]);
  }
  console.log(summaryOf(outcome, seed));
  if (outcome.finding) process.exitCode = 1;
}

function summaryOf({ movies, steps, kept, finding }: Outcome, seed: number): string {
  const repeat = `To repeat this run: nine-stones conform --movies ${movies} --seed ${seed}`;
  if (finding)
    return `Movie ${movies} differs. At its smallest:\n\n${reportOf(finding)}\n\n${repeat}`;
  const lines = [`No difference in ${movies} movie${movies === 1 ? '' : 's'}, ${steps} steps.`];
  for (const [name, situation] of Object.entries(KEPT)) {
    const count = kept.filter((found) => found === name).length;
    if (count > 0) lines.push(`${count} of them agreed only until ${situation} (docs/conform.md).`);
  }
  return [...lines, repeat].join('\n');
}
