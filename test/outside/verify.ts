import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { messageOf } from '../../src/cli/input-error';
import { filesBeside, importBytes } from '../../src/cli/movie-file';
import { SwfFile } from '../../src/swf/read/file';
import { codePageOf } from '../../src/workshop/verify/code-page';
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../../src/cli/verify-runner';
import { seededRandom } from '../../src/rules/dice';
import type { VerifySettings } from '../../src/site/pages/verify-runner';
import { writeInputFile } from '../../src/workshop/plays/input-file';
import type { ProjectFiles } from '../../src/workshop/lockstep/port/messages';
import { findingsOf, headlineOf, reachOf, shareOf } from '../../src/workshop/verify/outcome';
import { reportOn } from '../../src/workshop/verify/report';
import { median } from '../bench/tables';
import type { Choice } from './choice';
import { moviesIn } from './movies';
import { changesIn } from './mutants';
import { type Players, SEED } from './players';
import { projectOf } from './project';
import { percent } from './sheet';

interface Options extends Choice {
  readonly frames?: number;
  readonly out: string;
}

/** What is kept of one movie's run. */
interface Result {
  readonly line: string;
  readonly behaves: boolean;
  readonly drawings: number;
  /** The share of its scripts, or in ActionScript 3 of its functions, that ran in the frames that were compared. */
  readonly reached: number;
  readonly seconds: number;
}

export const GOALS = { behaving: 0.8, reached: 0.6, caught: 0.9 };
/** Generous: this is not where speed is measured. */
const MAX_SECONDS = 90;

/**
 * Verifies each movie as the command does, and gives whether the goals are met. A movie whose result
 * is in the folder already is not played again, so a pass can be resumed or shared out.
 */
export async function checkVerify(players: Players, folder: string, options: Options) {
  const verify = verifier(players, options.frames);
  const results: Result[] = [];
  mkdirSync(options.out, { recursive: true });
  for (const [name, swf] of moviesIn(folder, options)) {
    const stem = path.join(options.out, name.replace(/\W+/g, '-'));
    if (!existsSync(`${stem}.json`)) {
      const result = await resultOf(verify, swf, path.join(folder, name), stem);
      // A run that was interrupted has no result.
      if (!players.page.context().browser()?.isConnected() || players.page.isClosed()) return false;
      writeFileSync(`${stem}.json`, JSON.stringify(result));
    }
    const result: Result = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
    console.log(`${result.behaves ? 'ok  ' : 'FAIL'} ${name}: ${result.line}`);
    results.push(result);
  }
  const behaving = results.filter(({ behaves }) => behaves);
  const alike = behaving.filter(({ drawings }) => drawings === 0);
  const [reached, seconds] = [
    results.map((one) => one.reached),
    results.map((one) => one.seconds),
  ].map(median);
  console.log(
    `${behaving.length} of ${results.length} movies (${percent(behaving.length / results.length)}) show no difference in behaviour, and ${alike.length} none in drawing either. At the median, ${percent(reached)} of scripts were reached, in ${Math.round(seconds)} s.`,
  );
  return behaving.length >= GOALS.behaving * results.length && reached >= GOALS.reached;
}

/** A movie that cannot be played fails, and so does one whose state could not be compared. */
async function resultOf(
  verify: ReturnType<typeof verifier>,
  swf: Buffer,
  file: string,
  stem: string,
): Promise<Result> {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  try {
    const { files } = await importBytes(swf, file);
    const [beside, codePage] = [await filesBeside(swf, file), codePageOf(new SwfFile(swf))];
    const outcome = await verify(swf, files, { beside, codePage });
    const { differences, survey, unchecked, plays } = outcome;
    const behaviour = differences.find(({ drawn }) => !drawn);
    const inputFile = `${stem}-difference.json`;
    writeFileSync(`${stem}-plays.json`, `[${plays.map(writeInputFile).join(',')}]`);
    if (differences.length > 0) {
      const replay = (input: string) => `nine-stones verify ${file} --input ${input}`;
      writeFileSync(inputFile, writeInputFile(differences[0].play));
      writeFileSync(`${stem}.html`, reportOn(outcome, { movie: file, replay, inputFile, files }));
    }
    const findings = behaviour ? findingsOf(behaviour).slice(0, 1) : [];
    const { reached, total } = shareOf(
      survey,
      new SwfFile(swf).isActionScript3 ? 'function' : 'script',
    );
    return {
      line: [
        `${headlineOf(outcome)}; ${reachOf(survey)}.`,
        ...findings,
        ...unchecked.map((what) => `Not compared: ${what}`),
      ].join(' '),
      behaves: !behaviour && !unchecked.some((what) => what.startsWith('Clips')),
      drawings: differences.filter(({ drawn }) => drawn).length,
      reached: total > 0 ? reached / total : 0,
      seconds: seconds(),
    };
  } catch (error) {
    const [line] = messageOf(error).split('\n');
    return { line, behaves: false, drawings: 0, reached: 0, seconds: seconds() };
  }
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
    if (!files || !first || first.differences.length > 0) continue;
    const changes = changesIn(files, first.survey);
    const random = seededRandom(SEED);
    for (let tried = 0; tried < options.each && changes.length > 0; tried++) {
      const [{ file, source, what }] = changes.splice(random(changes.length), 1);
      const changed = new Map(files).set(file, source());
      // A port that dies in its first frame is refused, which is no verdict on pictures or traces.
      const again = await verify(swf, changed, {
        plays: first.plays.map(({ inputs }) => inputs),
      }).catch(() => undefined);
      const hasEffect = again && again.digest !== first.digest;
      const result = again?.differences.length ? 'caught' : hasEffect ? 'missed' : 'idle';
      totals[result]++;
      console.log(`${result.padEnd(6)} ${name} ${what}`);
    }
  }
  const { caught, missed, idle } = totals;
  console.log(
    `${caught} of ${caught + missed} changes (${percent(caught / (caught + missed))}) were caught. Another ${idle} altered nothing.`,
  );
  return caught > 0 && caught >= GOALS.caught * (caught + missed);
}

/** One page serves until something goes wrong in it. */
function verifier(players: Players, frames: number | undefined) {
  let open: { page: Page; verify: Awaited<ReturnType<typeof movieVerifier>> } | undefined;
  return async (swf: Buffer, files: ProjectFiles, more: Partial<VerifySettings> = {}) => {
    if (!open) {
      const page = await players.open(VERIFY_RUNNER_PAGE);
      await page.evaluate(listenToPort);
      open = { page, verify: await movieVerifier(page) };
    }
    const { page, verify } = open;
    try {
      const options = { frames, seed: SEED, shrinks: false, maxSeconds: MAX_SECONDS, ...more };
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
