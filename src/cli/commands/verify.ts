import path from 'node:path';
import type { Refusal, VerifySettings } from '../../site/pages/verify-runner';
import type { Input } from '../../workshop/lockstep/lockstep';
import { checkPictureSize } from '../../workshop/lockstep/picture-size';
import type { ProjectFiles } from '../../workshop/lockstep/port/messages';
import { RUFFLES_CODE_PAGE } from '../../workshop/verify/code-page';
import {
  type Play,
  framesIn,
  readInputFile,
  writeInputFile,
} from '../../workshop/plays/input-file';
import {
  type Difference,
  type Outcome,
  findingsOf,
  headlineOf,
  nameOf,
  reachOf,
  recentIn,
  unreachedIn,
} from '../../workshop/verify/outcome';
import { reportOn } from '../../workshop/verify/report';
import { MAX_TRIALS } from '../../workshop/verify/shrink';
import { differenceFiles, writeDifference } from '../difference-files';
import { InputError } from '../input-error';
import {
  filesBeside,
  importBytes,
  openMovie,
  readMovie,
  tellOfGaps,
  titleOfInput,
} from '../movie-file';
import { progressBar } from '../progress';
import { readProject } from '../project-folder';
import { nameOfInput } from '../read-file';
import { withJsonFile } from '../read-json';
import { inBrowser } from '../runner';
import { carriesRuntime, otherRuntimeIn } from '../runtime-copy';
import { print, tell } from '../terminal';
import { VERIFY_RUNNER_PAGE, movieVerifier } from '../verify-runner';

interface Options {
  readonly frames?: number;
  readonly seed?: number;
  readonly input?: string;
  readonly encoding?: string;
}

const EXPLORED_FRAMES = 300;
const EXIT_DIFFERENCE = 1;

export async function run(file: string, folder: string | undefined, given: Options): Promise<void> {
  if (file === '-' && given.input === '-') {
    throw new InputError('the movie and the input cannot both be standard input');
  }
  const swf = await readMovie(file);
  const { frame, isUnicode, encoding } = openMovie(swf, file, given.encoding);
  checkPictureSize(frame.right - frame.left, frame.bottom - frame.top);
  const codePage = isUnicode || encoding === RUFFLES_CODE_PAGE ? undefined : encoding;
  const play = given.input === undefined ? undefined : await playIn(given.input);
  const files = await (folder === undefined ? portOf(swf, file, given.encoding) : portIn(folder));

  const title = titleOfInput(file);
  const { isReplay } = await differenceFiles(title, given.input);
  const frames = given.frames ?? (play ? framesIn(play.inputs) : EXPLORED_FRAMES);
  const seed = given.seed ?? play?.seed ?? 0;
  const inputs = play && fitted(play.inputs, frames);
  const outcome = await verifyInBrowser(swf, files, {
    frames,
    seed,
    inputs,
    codePage,
    beside: await filesBeside(swf, file, given.encoding),
    shrinks: !isReplay,
  });
  if ('player' in outcome) {
    const place = outcome.player === 'port' ? (folder ?? nameOfInput(file)) : nameOfInput(file);
    const where = outcome.player === 'port' ? place : `${place}, in Ruffle`;
    throw new InputError(`cannot verify ${where}: ${outcome.message}`);
  }

  const { difference, fault } = outcome;
  if (fault !== undefined) tell(`Warning: a script of the port threw: ${fault}`);
  if (!difference) return printAgreement(outcome, seed);

  printDifference(outcome, difference, seed);
  if (codePage !== undefined && difference.places.length > 0) {
    print(`Ruffle draws a field's text as Western, not as ${codePage}, which may be all of it.`);
  }
  const output = await differenceFiles(title, given.input);
  const { reportFile, inputFile } = output;
  const named = given.encoding === undefined ? [] : ['--encoding', given.encoding];
  const words = ['nine-stones', 'verify', file, folder ?? [], named, '--input', inputFile].flat();
  const replay = words.map(forShell).join(' ');
  const report = reportOn(outcome, difference, {
    movie: path.basename(file),
    replay,
    inputFile,
    files,
  });
  await writeDifference(output, report, writeInputFile(difference.play));
  print(`Both pictures are in ${reportFile}. To see it again:\n  ${replay}`);
  process.exitCode = EXIT_DIFFERENCE;
}

function playIn(file: string): Promise<Play> {
  return withJsonFile(file, 'step', readInputFile);
}

/** A verdict on one runtime says nothing of a project that ships another. */
async function portIn(folder: string): Promise<ProjectFiles> {
  const files = await readProject(folder);
  const other = otherRuntimeIn(folder);
  if (other !== undefined) throw new InputError(`cannot verify ${folder}: ${other}`);
  if (!carriesRuntime(folder)) tell(`${folder} carries no runtime, so this release's is played.`);
  return files;
}

async function portOf(swf: Uint8Array, file: string, encoding?: string): Promise<ProjectFiles> {
  const { files, report } = await importBytes(swf, file, encoding);
  tellOfGaps(report);
  return files;
}

/** Cut short, or followed by idle frames. */
function fitted(inputs: readonly Input[], frames: number): Input[] {
  let frame = 1;
  const kept = inputs.filter((input) => (input === 'tick' ? ++frame : frame) <= frames);
  return kept.concat(Array<Input>(frames - framesIn(kept)).fill('tick'));
}

async function verifyInBrowser(
  swf: Uint8Array,
  files: ProjectFiles,
  options: VerifySettings,
): Promise<Outcome | Refusal> {
  const bars = {
    exploring: () => progressBar('Exploring the port', 100),
    playing: () => progressBar('Comparing frames', options.frames),
    shrinking: () => progressBar('Shrinking the input', MAX_TRIALS),
  };
  let shown: keyof typeof bars = options.inputs ? 'playing' : 'exploring';
  let bar = bars[shown]();
  try {
    return await inBrowser(VERIFY_RUNNER_PAGE, async (page) => {
      const verify = await movieVerifier(page);
      const outcome = await verify(swf, files, options, (stage, done) => {
        if (stage !== shown) {
          bar.end();
          bar = bars[stage]();
        }
        shown = stage;
        bar.update(done);
      });
      if ('frames' in outcome && shown === 'playing') bar.update(outcome.frames);
      return outcome;
    });
  } finally {
    bar.end();
  }
}

/** The count comes last, where a long list cannot push it out of sight. */
function printAgreement(outcome: Outcome, seed: number): void {
  const unreached = unreachedIn(outcome.survey);
  printList('Not reached, and so not checked:', unreached);
  print(`${headlineOf(outcome)} (seed ${seed}), which reached ${reachOf(outcome.survey)}.`);
  if (unreached.length === 0) return;
  print('That says nothing of the rest. More --frames, another --seed or an --input may reach it.');
}

function printDifference(outcome: Outcome, difference: Difference, seed: number): void {
  printList(`${headlineOf(outcome)}, with seed ${seed}:`, findingsOf(difference));
  printList(
    'What had just run, the latest first:',
    recentIn(difference).map((part) => `${nameOf(part)}, in frame ${part.lastRun?.frame}`),
  );
  if (difference.stop === undefined) print(`The play had reached ${reachOf(outcome.survey)}.`);
}

function printList(title: string, lines: readonly string[]): void {
  if (lines.length > 0) print([title, ...lines].join('\n  '));
}

function forShell(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  // No name in Windows holds a double quote, and its shell knows no other.
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}
