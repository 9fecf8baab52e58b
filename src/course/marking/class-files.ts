import {
  type GivenFile,
  type HandIn,
  HandInError,
  NoHandInError,
  plainName,
  quoted,
  readHandIn,
  writeHandIn,
} from './hand-in';

/** Far more than a class. A folder with more was chosen by mistake. */
export const MAX_FILES = 2000;
export const TOO_MANY_FILES = `it holds over ${MAX_FILES.toLocaleString('en')} files and folders, which no class does`;

const HIDDEN = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini)$/i;
/** An editor may have put `.txt` after it. */
const NAMED_AS_HAND_IN = /\.json(\.txt)?$/i;
const ARCHIVE = /\.(zip|7z|rar|tar|gz|tgz)$/i;

export interface Learner extends HandIn {
  readonly path: string;
}

/** What the teacher should know of one file. */
export interface Remark {
  readonly path: string;
  readonly message: string;
  /** Somebody's work may be in it, and has no marks. */
  readonly isFault: boolean;
}

/** What was found in one file. */
export type Reading = Learner | Remark;

export interface ClassFiles {
  /** One for each hand-in, in the order of their names. */
  readonly learners: readonly Learner[];
  readonly remarks: readonly Remark[];
}

/** What systems leave in folders, unseen by their users. It is passed over without a word. */
export function isHidden(name: string): boolean {
  return HIDDEN.test(name);
}

/** Knows hand-ins by what they hold, whatever they are called. */
export async function readFiles(files: readonly GivenFile[]): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const file of files) {
    if (!file.path.split('/').some(isHidden)) readings.push(await readFile(file));
  }
  return readings;
}

async function readFile(file: GivenFile): Promise<Reading> {
  const { path } = file;
  try {
    if (ARCHIVE.test(path)) throw new HandInError('it is an archive: unpack it first');
    return { ...(await readHandIn(file)), path };
  } catch (error) {
    if (!(error instanceof HandInError)) throw error;
    const isFault = !(error instanceof NoHandInError) || NAMED_AS_HAND_IN.test(path);
    const message = `${isFault ? 'not marked' : 'passed over'}, since ${error.message}`;
    return { path, message, isFault };
  }
}

/** A file that was given twice counts once. Its path alone cannot show that: loose files have none. */
export function classOf(readings: readonly Reading[]): ClassFiles {
  const identity = (reading: Reading): string =>
    reading.path + ('answers' in reading ? writeHandIn(reading) : reading.message);
  const different = [...new Map(readings.map((reading) => [identity(reading), reading])).values()];
  different.sort((a, b) => inOrder(a.path, b.path));
  const learners = different
    .filter((reading) => 'answers' in reading)
    .sort((a, b) => inOrder(plainName(a.name), plainName(b.name)) || +a.saved - +b.saved);
  const remarks = different.filter((reading) => 'message' in reading);
  return { learners, remarks: [...remarks, ...namesakes(learners)] };
}

/** Answers for which this release has no exercise, as from a later one. */
export function strangeAnswers(
  learners: readonly Learner[],
  assignments: readonly { id: string }[],
): Remark[] {
  return learners.flatMap((learner) => {
    const strange = namesOfStrange(learner, assignments);
    return strange ? { path: learner.path, message: `no mark for ${strange}`, isFault: false } : [];
  });
}

export function namesOfStrange(
  { answers }: HandIn,
  assignments: readonly { id: string }[],
): string | undefined {
  const ids = [...answers.keys()].filter((id) => !assignments.some((known) => known.id === id));
  if (ids.length === 0) return undefined;
  const more = ids.length > 5 ? ` and ${ids.length - 5} more` : '';
  return `${ids.slice(0, 5).map(quoted).join(', ')}${more}, which this course does not have`;
}

/** Two files under one name may be two tries, two people or a prank. Only the teacher can tell. */
function namesakes(learners: readonly Learner[]): Remark[] {
  return learners.flatMap((learner, index) => {
    const before = learners[index - 1];
    if (!before || plainName(before.name) !== plainName(learner.name)) return [];
    const message = `the name ${quoted(learner.name)} is also in ${before.path}; each has its own row`;
    return { path: learner.path, message, isFault: false };
  });
}

/** The same on every machine, with "group 2" before "group 10". */
const inOrder = new Intl.Collator('en', { numeric: true }).compare;
