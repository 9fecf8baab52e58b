import type { Point } from '../../runtime/symbols/art';
import type { Stage } from '../../runtime/symbols/symbol';

export type StageSize = Pick<Stage, 'width' | 'height' | 'frameRate'>;

/** A Movie is one, and so is a RuffleFrame. Points are in stage pixels. */
export interface Playable {
  tick(): void;
  readonly pointer: {
    moveTo(point: Point | undefined): void;
    down(): void;
    up(): void;
    click(point: Point): void;
  };
  /** Keys have their KeyboardEvent names. `withKeyboard` gives a Movie one. */
  readonly keyboard?: { down(key: string): void; up(key: string): void };
}

/** One thing that happens to a movie. It is plain data, so it can be saved and sent. */
export type Input =
  | 'tick'
  | 'down'
  | 'up'
  | 'leave'
  /** The pointer moves there. */
  | Point
  | { readonly click: Point }
  | { readonly keyDown: string }
  | { readonly keyUp: string };

/** One player's state at each step: played as it is asked for, or recorded somewhere else. */
export type Run<State> = Iterable<State> | AsyncIterable<State>;

/** The first step at which two runs differ. A run that has ended has no state. */
export interface Parting<State, Difference> {
  readonly step: number;
  readonly ours: State | undefined;
  readonly theirs: State | undefined;
  readonly difference: Difference;
}

export function give(player: Playable, input: Input): void {
  if (input === 'tick') player.tick();
  else if (input === 'down' || input === 'up') player.pointer[input]();
  else if (input === 'leave') player.pointer.moveTo(undefined);
  else if ('click' in input) player.pointer.click(input.click);
  else if ('keyDown' in input) player.keyboard?.down(input.keyDown);
  else if ('keyUp' in input) player.keyboard?.up(input.keyUp);
  else player.pointer.moveTo(input);
}

/** Two players under one clock and one pointer, for a person to play. */
export function together(...players: readonly Playable[]): Playable {
  const giveAll = (input: Input): void => players.forEach((player) => give(player, input));
  return {
    tick: () => giveAll('tick'),
    pointer: {
      moveTo: (point) => giveAll(point ?? 'leave'),
      down: () => giveAll('down'),
      up: () => giveAll('up'),
      click: (point) => giveAll({ click: point }),
    },
    keyboard: { down: (keyDown) => giveAll({ keyDown }), up: (keyUp) => giveAll({ keyUp }) },
  };
}

/** A player's run. Step 0 is what `read` gives at the start, and step n follows the nth input. */
export function* play<State>(
  player: Playable,
  inputs: Iterable<Input>,
  read: () => State,
): Generator<State, void> {
  yield read();
  for (const input of inputs) {
    give(player, input);
    yield read();
  }
}

/**
 * Takes two runs forward a step at a time, and stops as soon as `compare` gives a difference, so
 * that live players are left where they parted.
 */
export async function lockstep<State, Difference>(
  ourRun: Run<State>,
  theirRun: Run<State>,
  compare: (
    ours: State | undefined,
    theirs: State | undefined,
    step: number,
  ) => Difference | undefined,
): Promise<Parting<State, Difference> | undefined> {
  const [ourSteps, theirSteps] = [stepsOf(ourRun), stepsOf(theirRun)];
  for (let step = 0; ; step++) {
    const [our, their] = [await ourSteps.next(), await theirSteps.next()];
    if (our.done && their.done) return undefined;
    const [ours, theirs] = [our.value, their.value];
    const difference = compare(ours, theirs, step);
    if (difference !== undefined) return { step, ours, theirs, difference };
  }
}

async function* stepsOf<State>(run: Run<State>): AsyncGenerator<State, undefined> {
  yield* run;
}
