/** A body's control flow, in either kind of bytecode. What an action or a key is plays no part here. */

/** Actions that always run together. */
export interface Block<Action = unknown, Key = unknown> {
  readonly address: number;
  /** None for the block that stands for the body's end. */
  readonly region?: Region<Action, Key>;
  actions: Action[];
  exit: Exit<Action, Key>;
}

export type Exit<
  Action = unknown,
  Key = unknown,
  To = Block<Action, Key>,
  Inner = Region<Action, Key>,
> =
  /** `falls` is no jump, only the next record. */
  | { kind: 'goto'; target: To; falls?: boolean }
  | { kind: 'branch'; taken: To; fall: To }
  | { kind: 'end' | 'return' | 'throw' }
  | { kind: 'with'; body: Inner; after: To }
  /** `caught` is a variable's name or number. */
  | {
      kind: 'try';
      body: Inner;
      caught: string | number;
      handler?: Inner;
      finalizer?: Inner;
      after: To;
    }
  | { kind: 'switch'; cases: { test: Action[]; target: To }[]; fallback: To }
  | { kind: 'nextKey'; byName: boolean; key: Key; body: To; done: To };

/** A whole body, or the inside of a `with` or of one part of a `try`. */
export interface Region<Action = unknown, Key = unknown> {
  readonly entry: Block<Action, Key>;
  /** The blocks outside it that it leads to. */
  readonly exits: ReadonlySet<Block<Action, Key>>;
}

export interface Graph<Action = unknown, Key = unknown> {
  readonly region: Region<Action, Key>;
  readonly end: Block<Action, Key>;
}

export function successorsOf<To>({
  exit,
}: {
  exit: Exit<unknown, unknown, To, { exits: ReadonlySet<To> }>;
}): To[] {
  switch (exit.kind) {
    case 'goto':
      return [exit.target];
    case 'branch':
      return [exit.fall, exit.taken];
    case 'switch':
      return [...exit.cases.map(({ target }) => target), exit.fallback];
    case 'nextKey':
      return [exit.body, exit.done];
    case 'with':
    case 'try':
      return [exit.after, ...regionsOf(exit).flatMap((region) => [...region.exits])];
    default:
      return [];
  }
}

export function regionsOf<Inner>(exit: Exit<unknown, unknown, unknown, Inner>): Inner[] {
  if (exit.kind === 'with') return [exit.body];
  if (exit.kind !== 'try') return [];
  return [exit.body, exit.handler, exit.finalizer].filter((region) => region !== undefined);
}
