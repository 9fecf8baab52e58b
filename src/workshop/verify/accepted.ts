/** The differences that a project's owner has accepted. The file's format is in docs/verify.md. */
import { type Cut, isInCut } from '../lockstep/cuts';
import { InputFileError } from '../plays/input-file';

export const ACCEPTED_FILE = 'accepted-differences.json';

const KINDS = ['value', 'trace', 'sound', 'drawing'] as const;
export type Kind = (typeof KINDS)[number];

export type Accepted = Partial<Readonly<Record<Kind, string>>> & {
  readonly cut?: Cut;
  readonly reason: string;
};

/** Takes the file's parsed JSON. Throws an InputFileError that names the fault and its entry. */
export function readAccepted(json: unknown): Accepted[] {
  if (!Array.isArray(json)) throw new InputFileError('it must be a list, in [ and ]');
  return json.map((entry: unknown, at) => {
    const fault = faultIn(Object(entry) as Record<string, unknown>);
    if (fault) throw new InputFileError(`difference ${at + 1}: ${fault}`);
    return entry as Accepted;
  });
}

function faultIn({ reason, ...rest }: Record<string, unknown>): string | undefined {
  const [[kind, what] = [], ...more] = Object.entries(rest);
  if (more.length > 0 || ![...KINDS, 'cut'].includes(kind ?? ''))
    return 'it needs "reason", and just one of "value", "trace", "sound", "drawing" and "cut"';
  if (typeof reason !== 'string' || reason.trim() === '') return 'it needs a "reason", in words';
  if (kind !== 'cut') return typeof what === 'string' ? undefined : `"${kind}" must be text`;
  const isCut = Array.isArray(what) && what.length === 2 && what.every(Number.isInteger);
  return isCut && what[0] <= what[1]
    ? undefined
    : '"cut" must be a first and a last frame: [2, 90]';
}

/** Answers whether something is accepted, and remembers which entries it has needed. */
export class Acceptance {
  readonly met = new Set<Accepted>();

  constructor(private readonly entries: readonly Accepted[]) {}

  get hasCuts(): boolean {
    return this.entries.some(({ cut }) => cut);
  }

  /** An entry for a clip or an object stands for all that is inside it. */
  covers(kind: Kind, name: string): boolean {
    return this.meet(({ [kind]: pattern }) => {
      if (pattern === undefined) return false;
      const wholes = kind === 'value' ? [pattern, `${pattern}.*`, `${pattern}[*`] : [pattern];
      return wholes.some((whole) => matches(whole, name));
    });
  }

  cuts(frame: number): boolean {
    return this.meet(({ cut }) => cut !== undefined && isInCut(cut, frame));
  }

  private meet(isMeant: (entry: Accepted) => boolean): boolean {
    const entry = this.entries.find(isMeant);
    if (entry) this.met.add(entry);
    return entry !== undefined;
  }
}

/** `*` stands for any text. */
function matches(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of middle) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.slice(at).endsWith(last);
}
