/** Verifies a learner's project. It needs a page, but none of the course's widgets. */
import { UnseenFrame } from '../../workshop/lockstep/unseen-frame';
import { type Outcome, findingsOf, headlineOf, momentOf } from '../../workshop/verify/outcome';
import { type Recording, recordOriginal, verifyAgainst } from '../../workshop/verify/recorded';
import { type OnProgress, verify } from '../../workshop/verify/verify';
import type { Mark } from '../marking/assignment';
import { MAX_CHARACTERS, type Sources, readAnswer } from './answer';
import { swfOf } from './editions';
import { EXAM, WITHOUT_FEATURE, stretchesBefore } from './exam';
import { GUARD_FILE, guarded } from './guarded';
import { PARTS } from './parts';

const SECONDS = { aStep: 5, inAll: 30 };
export const FRAMES_EXPLORED = 150;
const AGREES: Mark = { passed: true, message: 'The port agrees with Flash.' };

export interface Judgement {
  /** One for each step. A step passes when the port has agreed up to the end of its stretch. */
  readonly marks: readonly Mark[];
  /** There is none if the project could not be played. */
  readonly outcome?: Outcome;
}

let recording: Promise<Recording> | undefined;

/** Ruffle's side of the exam. It is recorded once, or again after Ruffle has failed to load. */
export function original(): Promise<Recording> {
  recording ??= inRuffle(async (ruffle) => {
    const featured = await recordOriginal(ruffle, swfOf('featured'), EXAM);
    const { sights } = await recordOriginal(ruffle, swfOf('original'), WITHOUT_FEATURE);
    return { play: EXAM, sights: new Map([...featured.sights, ...sights]) };
  });
  recording.catch(() => (recording = undefined));
  return recording;
}

/** Rejects only if Ruffle cannot be loaded. Once `cancel` is aborted, the marks mean nothing. */
export async function judge(answer: string, cancel?: AbortSignal): Promise<Judgement> {
  const flash = await original();
  const late = AbortSignal.timeout(1000 * SECONDS.inAll);
  const signal = AbortSignal.any(cancel ? [late, cancel] : [late]);
  try {
    if (answer.length > MAX_CHARACTERS) {
      throw new Error(`The project is over ${MAX_CHARACTERS.toLocaleString('en')} characters.`);
    }
    const files = guarded(readAnswer(answer));
    const found = await verifyAgainst(flash, files, { maxSeconds: SECONDS.aStep, signal });
    signal.throwIfAborted();
    const outcome = withoutGuard(found);
    return { marks: marksFor(outcome), outcome };
  } catch (error) {
    const tooSlow = `The port took over ${SECONDS.inAll} seconds to play.`;
    return { marks: failedFrom(0, late.aborted ? tooSlow : (error as Error).message) };
  }
}

/** Lets verify choose a play of its own. It presses Space only if the port reads that key. */
export async function explore(
  sources: Sources,
  seed: number,
  onProgress: OnProgress,
): Promise<Outcome> {
  const options = {
    seed,
    frames: FRAMES_EXPLORED,
    shrinks: false,
    isByHand: true,
    maxSeconds: SECONDS.aStep,
  };
  return withoutGuard(
    await inRuffle((ruffle) =>
      verify(ruffle, swfOf('featured'), guarded(sources), options, onProgress),
    ),
  );
}

/** What verify has found, in a few sentences. */
export function wordsFor(outcome: Outcome): string {
  const {
    differences: [difference],
    fault,
  } = outcome;
  const thrown = fault === undefined ? [] : [`A script threw: ${fault}`];
  const found = difference
    ? [`A difference ${momentOf(difference)}.`, ...findingsOf(difference)]
    : [`${headlineOf(outcome)}.`];
  return [...found, ...thrown].join(' ');
}

async function inRuffle<Result>(work: (ruffle: UnseenFrame) => Promise<Result>): Promise<Result> {
  const ruffle = new UnseenFrame();
  try {
    return await work(ruffle);
  } finally {
    ruffle.dispose();
  }
}

function marksFor(outcome: Outcome): Mark[] {
  const {
    differences: [difference],
    fault,
  } = outcome;
  if (difference) return failedFrom(stretchesBefore(difference.play), wordsFor(outcome));
  const steps = PARTS.length;
  return failedFrom(fault === undefined ? steps : steps - 1, wordsFor(outcome));
}

function failedFrom(step: number, message: string): Mark[] {
  const unreached = { passed: false, message: `It waits for step ${step + 1}. ${message}` };
  return PARTS.map((_, part) => {
    if (part < step) return AGREES;
    return part === step ? { passed: false, message } : unreached;
  });
}

function withoutGuard({ survey, differences, ...rest }: Outcome): Outcome {
  const isOwn = ({ file }: { file: string }): boolean => file !== GUARD_FILE;
  return {
    ...rest,
    survey: { ...survey, code: survey.code.filter(isOwn) },
    differences: differences.map((one) => ({ ...one, ran: one.ran.filter(isOwn) })),
  };
}
