import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Refusal, VerifySettings } from '../../site/pages/verify-runner';
import type { Input } from '../../workshop/lockstep/lockstep';
import { checkPictureSize } from '../../workshop/lockstep/picture-size';
import type { ProjectFiles } from '../../workshop/lockstep/port/messages';
import { ACCEPTED_FILE, type Accepted, readAccepted } from '../../workshop/verify/accepted';
import { codePageOf } from '../../workshop/verify/code-page';
import {
  type Play,
  framesIn,
  readInputFile,
  writeInputFile,
} from '../../workshop/plays/input-file';
import {
  type Outcome,
  findingsOf,
  headlineOf,
  lineOf,
  momentOf,
  nameOf,
  suspectIn,
  reachOf,
  recentIn,
  unreachedIn,
} from '../../workshop/verify/outcome';
import { reportOn } from '../../workshop/verify/report';
import type { Stage } from '../../workshop/verify/verify';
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
import { type Progress, progressBar } from '../progress';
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

const STAGES: Record<Stage, string> = {
  exploring: 'Exploring the port',
  playing: 'Comparing frames',
  shrinking: 'Shrinking the input',
};
const MOST_UNREACHED = 200;
const EXIT_DIFFERENCE = 1;

export async function run(file: string, folder: string | undefined, given: Options): Promise<void> {
  if (file === '-' && given.input === '-') {
    throw new InputError('the movie and the input cannot both be standard input');
  }
  const swf = await readMovie(file);
  const movie = openMovie(swf, file, given.encoding);
  const { frame } = movie;
  checkPictureSize(frame.right - frame.left, frame.bottom - frame.top);
  const codePage = codePageOf(movie);
  const play = given.input === undefined ? undefined : await playIn(given.input);
  const files = await (folder === undefined ? portOf(swf, file, given.encoding) : portIn(folder));

  const title = titleOfInput(file);
  const { isReplay } = await differenceFiles(title, given.input);
  const seed = given.seed ?? play?.seed ?? 0;
  const outcome = await verifyInBrowser(swf, files, {
    frames: given.frames,
    seed,
    plays: play && [fitted(play.inputs, given.frames ?? framesIn(play.inputs))],
    accepted: folder === undefined ? [] : await acceptedIn(folder),
    codePage,
    beside: await filesBeside(swf, file, given.encoding),
    shrinks: !isReplay,
  });
  if ('player' in outcome) {
    const place = outcome.player === 'port' ? (folder ?? nameOfInput(file)) : nameOfInput(file);
    const where = outcome.player === 'port' ? place : `${place}, in Ruffle`;
    throw new InputError(`cannot verify ${where}: ${outcome.message}`);
  }

  const { differences, fault } = outcome;
  if (fault !== undefined) tell(`Warning: a script of the port threw: ${fault}`);
  printOutcome(outcome, seed, files);
  const [first] = differences;
  if (!first) return;

  if (codePage !== undefined && differences.some(({ places }) => places.length > 0)) {
    print(`Ruffle draws a field's text as Western, not as ${codePage}, which may be all of it.`);
  }
  const output = await differenceFiles(title, given.input);
  const { reportFile, inputFile } = output;
  const named = given.encoding === undefined ? [] : ['--encoding', given.encoding];
  const replay = (input: string): string =>
    ['nine-stones', 'verify', file, folder ?? [], named, '--input', input]
      .flat()
      .map(forShell)
      .join(' ');
  const report = reportOn(outcome, { movie: path.basename(file), replay, inputFile, files });
  await writeDifference(output, report, writeInputFile(first.play));
  print(`${reportFile} has the pictures, and how to accept a difference that is meant.`);
  print(`To see the first again:\n  ${replay(inputFile)}`);
  process.exitCode = EXIT_DIFFERENCE;
}

async function acceptedIn(folder: string): Promise<Accepted[]> {
  const file = path.join(folder, ACCEPTED_FILE);
  return existsSync(file) ? withJsonFile(file, 'difference', readAccepted) : [];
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
  let shown: { stage: Stage; bar: Progress } | undefined;
  try {
    return await inBrowser(VERIFY_RUNNER_PAGE, async (page) => {
      const verify = await movieVerifier(page);
      return verify(swf, files, options, (stage, done, total) => {
        if (stage !== shown?.stage) {
          shown?.bar.end();
          shown = { stage, bar: progressBar(STAGES[stage], total) };
        }
        shown.bar.update(done);
      });
    });
  } finally {
    shown?.bar.end();
  }
}

/** The count comes last, where a long list cannot push it out of sight. */
function printOutcome(outcome: Outcome, seed: number, files: ProjectFiles): void {
  const { differences, accepted, survey, unchecked } = outcome;
  const unreached = differences.length > 0 ? [] : unreachedIn(survey);
  const more = unreached.length - MOST_UNREACHED;
  printList('Not reached, and so not checked:', [
    ...unreached.slice(0, MOST_UNREACHED),
    ...(more > 0 ? [`and ${more} more`] : []),
  ]);
  for (const difference of differences.filter(({ drawn }) => !drawn)) {
    const suspect = suspectIn(difference, files);
    const [latest] = recentIn(difference);
    const hint = suspect
      ? `Look first at ${suspect}.`
      : latest && `The last to run was ${nameOf(latest)}.`;
    printList(`A difference ${momentOf(difference)}:`, [
      ...findingsOf(difference),
      ...(hint ? [hint] : []),
    ]);
  }
  printList(
    'Only in drawing:',
    differences.flatMap((one) =>
      one.drawn ? `${findingsOf(one).join(' ')} Seen ${momentOf(one)}.` : [],
    ),
  );
  printList('Accepted:', accepted.filter(({ isMet }) => isMet).map(lineOf));
  printList(
    'Accepted, but not met in this run:',
    accepted.filter(({ isMet }) => !isMet).map(lineOf),
  );
  printList('Not compared:', unchecked);
  const reach = survey.timelines.length > 0 ? `, which reached ${reachOf(survey)}` : '';
  print(`${headlineOf(outcome)} (seed ${seed})${reach}.`);
  if (unreached.length > 0)
    print('That says nothing of the rest. Another --seed, or an --input, may reach it.');
}

function printList(title: string, lines: readonly string[]): void {
  if (lines.length > 0) print([title, ...lines].join('\n  '));
}

function forShell(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  // No name in Windows holds a double quote, and its shell knows no other.
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}
