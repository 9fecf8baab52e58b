import { type Cell, OPENING, type Position, STONE_COUNT, sameCell } from '../../rules/board';
import {
  type Game,
  type Outcome,
  type Result,
  type Turn,
  playTurn,
  whyUnplayable,
} from '../../rules/game';
import type { SwfVersion } from '../../rules/move';

export interface Puzzle {
  readonly id: string;
  readonly position: Position;
}

/** One game from its start, with the turns that have been undone. */
export interface Match {
  readonly swf: SwfVersion;
  /** The dice. A puzzle's beetle chooses its rolls, and does not use them. */
  readonly seed: number;
  readonly puzzle?: Puzzle;
  readonly turns: readonly Turn[];
  /** How many of the turns are on the board. The rest can be redone. */
  readonly at: number;
}

export function startOf(match: Match): Position {
  return match.puzzle?.position ?? OPENING;
}

/** What is on the board, in the form that `nine-stones replay` reads. */
export function gameOf(match: Match): Game {
  const { beetle, stones, step } = startOf(match);
  return { beetle, stones, step, turns: match.turns.slice(0, match.at) };
}

/** The outcome of the latest turn on the board, if there is one. */
export function lastOutcome(match: Match): Outcome | undefined {
  let outcome: Outcome | undefined;
  for (const turn of gameOf(match).turns) {
    outcome = playTurn(outcome?.position ?? startOf(match), turn, match.swf);
  }
  return outcome;
}

export function positionOf(match: Match): Position {
  return lastOutcome(match)?.position ?? startOf(match);
}

export function resultOfMatch(match: Match): Result {
  return lastOutcome(match)?.result ?? 'playing';
}

/** What a match sets the player: its puzzle, or else its dice. */
export function problemOf({ puzzle, seed }: Match): string {
  return puzzle?.id ?? `dice-${seed}`;
}

/** Whether a match is `earlier`, with or without more turns. Undone turns count. */
export function continues(match: Match, earlier: Match): boolean {
  return (
    match.swf === earlier.swf &&
    problemOf(match) === problemOf(earlier) &&
    earlier.turns.every(({ place }, at) => isRedo({ ...match, at }, place))
  );
}

/** Whether a stone here is the very turn that redo would make. */
export function isRedo(match: Match, place: Cell): boolean {
  const next = match.turns[match.at];
  return next !== undefined && sameCell(next.place, place);
}

/** A different turn drops the undone ones. */
export function withTurn(match: Match, turn: Turn): Match {
  const turns = isRedo(match, turn.place) ? match.turns : [...gameOf(match).turns, turn];
  return { ...match, turns, at: match.at + 1 };
}

/** Whether every turn, the undone ones too, could have been played. */
export function isLegal(match: Match): boolean {
  let position = startOf(match);
  let isOver = position.step >= STONE_COUNT;
  if (isOver) return false;
  for (const turn of match.turns) {
    if (isOver || whyUnplayable(position, turn.place)) return false;
    const outcome = playTurn(position, turn, match.swf);
    [position, isOver] = [outcome.position, outcome.result !== 'playing'];
  }
  return true;
}
