import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { messageOf } from '../../src/cli/input-error';
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../src/cli/verify-runner';
import { seededRandom } from '../../src/rules/dice';
import type { Input } from '../../src/workshop/lockstep/lockstep';
import type { ProjectFiles } from '../../src/workshop/lockstep/port/messages';
import { findingsOf, headlineOf, reachOf, shareOf } from '../../src/workshop/verify/outcome';
import { reportOn } from '../../src/workshop/verify/report';
import type { Choice } from './choice';
import { moviesIn } from './movies';
import { changesIn } from './mutants';
import { type Players, SEED } from './players';
import { projectOf } from './project';
import { percent } from './sheet';

interface Options extends Choice {
  readonly frames: number;
  readonly out: string;
}

const LEAST_PASSING = 0.6;
const LEAST_CAUGHT = 0.9;
/** Generous: this is not where speed is measured. */
const MAX_SECONDS = 90;

/** Gives whether enough movies pass explored play. A report is written for each that does not. */
export async function checkVerify(players: Players, folder: string, options: Options) {
  const verify = verifier(players, options.frames);
  const totals = { movies: 0, passed: 0, reached: 0, scripts: 0 };
  mkdirSync(options.out, { recursive: true });
  for (const [name, swf] of moviesIn(folder, options)) {
    totals.movies++;
    try {
      const files = await projectOf(swf);
      const outcome = await verify(swf, files);
      const { difference, survey } = outcome;
      const findings = difference ? ` ${findingsOf(difference).join(' ')}` : '';
      const line = `${headlineOf(outcome)}; ${reachOf(survey)}.${findings}`;
      console.log(`${difference ? 'FAIL' : 'ok  '} ${name}: ${line}`);
      if (difference) {
        const facts = { movie: name, replay: '', inputFile: 'input.json', files };
        const file = path.join(options.out, `${name.replace(/\W+/g, '-')}.html`);
        writeFileSync(file, reportOn(outcome, difference, facts));
        continue;
      }
      totals.passed++;
      totals.reached += shareOf(survey, 'script').reached;
      totals.scripts += shareOf(survey, 'script').total;
    } catch (error) {
      console.log(`FAIL ${name}: ${messageOf(error).split('\n')[0]}`);
    }
  }
  const { movies, passed, reached, scripts } = totals;
  console.log(
    `${passed} of ${movies} movies (${percent(passed / movies)}) pass ${options.frames} frames, in which ${reached} of their ${scripts} scripts (${percent(reached / scripts)}) ran.`,
  );
  return passed > 0 && passed >= LEAST_PASSING * movies;
}

/**
 * Changes one token at a time in code that a passing play reached, and plays the same input again.
 * A change counts if it alters any pixel or trace of the port. Gives whether enough are caught.
 */
export async function checkChanges(
  players: Players,
  folder: string,
  options: Options & { each: number },
) {
  const verify = verifier(players, options.frames);
  const totals = { caught: 0, missed: 0, idle: 0 };
  for (const [name, swf] of moviesIn(folder, options)) {
    const files = await projectOf(swf).catch(() => undefined);
    const first = files && (await verify(swf, files).catch(() => undefined));
    if (!files || !first || first.difference) continue;
    const changes = changesIn(files, first.survey);
    const random = seededRandom(SEED);
    for (let tried = 0; tried < options.each && changes.length > 0; tried++) {
      const [{ file, source, what }] = changes.splice(random(changes.length), 1);
      const changed = new Map(files).set(file, source());
      // A port that dies in its first frame is refused, which is no verdict on pictures or traces.
      const again = await verify(swf, changed, first.play.inputs).catch(() => undefined);
      const hasEffect = again && again.digest !== first.digest;
      const result = again?.difference ? 'caught' : hasEffect ? 'missed' : 'idle';
      totals[result]++;
      console.log(`${result.padEnd(6)} ${name} ${what}`);
    }
  }
  const { caught, missed, idle } = totals;
  console.log(
    `${caught} of ${caught + missed} changes (${percent(caught / (caught + missed))}) were caught. Another ${idle} altered nothing.`,
  );
  return caught > 0 && caught >= LEAST_CAUGHT * (caught + missed);
}

/** One page serves until something goes wrong in it. */
function verifier(players: Players, frames: number) {
  let open: { page: Page; verify: Awaited<ReturnType<typeof movieVerifier>> } | undefined;
  return async (swf: Buffer, files: ProjectFiles, inputs?: readonly Input[]) => {
    if (!open) {
      const page = await players.open(VERIFY_RUNNER_PAGE);
      await page.evaluate(listenToPort);
      open = { page, verify: await movieVerifier(page) };
    }
    const { page, verify } = open;
    try {
      const options = { frames, seed: SEED, inputs, shrinks: false, maxSeconds: MAX_SECONDS };
      const outcome = await verify(swf, files, options);
      if ('player' in outcome) throw new Error(`${outcome.player}: ${outcome.message}`);
      return { ...outcome, digest: await page.evaluate(() => window['digest']) };
    } catch (error) {
      open = undefined;
      await page.close();
      throw error;
    }
  };
}

/** Keeps a digest of every pixel that the latest port has sent, apart from the check under test. */
function listenToPort() {
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      window['digest'] = 0;
      this.port1.addEventListener('message', ({ data: { answer, line } }) => {
        const words =
          answer instanceof ImageData
            ? new Uint32Array(answer.data.buffer)
            : new TextEncoder().encode(line);
        let digest = window['digest'];
        for (let at = 0; at < words.length; at++) {
          digest = Math.imul(digest ^ words[at], 16777619);
          digest ^= digest >>> 15;
        }
        window['digest'] = digest;
      });
    }
  };
  // Sandboxed frames share a process, and this one spares each movie the start of a new one.
  document.body.insertAdjacentHTML(
    'beforeend',
    '<iframe sandbox="allow-scripts" src="port-frame.html" hidden></iframe>',
  );
}
