import { BOARD_SIZE, type Cell, OPENING, type Position, STONE_COUNT } from '../../rules/board';
import { DIE_FACES } from '../../rules/dice';
import { type Outcome, type Turn, playTurn, whyUnplayable } from '../../rules/game';
import type { Direction, SwfVersion } from '../../rules/move';
import type { Random } from './trials';

/** What a game is to show. We choose both the stones and the rolls, so any of these can be had. */
interface Plan {
  /** How far from the beetle the stones fall. */
  readonly reach: number;
  /** The way that the beetle goes whenever it can, until it is off the board. */
  readonly heading?: Direction;
  readonly isMet: (outcomes: readonly Outcome[], last: Outcome) => boolean;
}

export const EDGES = ['top', 'bottom', 'left', 'right'] as const;
export type Edge = (typeof EDGES)[number];

/** The edge that a cell lies beyond, if it is off the board. */
export function edgeBeyond([x, y]: Cell): Edge | undefined {
  return EDGES[[y < 0, y >= BOARD_SIZE, x < 0, x >= BOARD_SIZE].indexOf(true)];
}

const walkOff = (heading: Direction): Plan => ({
  reach: BOARD_SIZE,
  heading,
  isMet: (outcomes) => outcomes.some(({ position }) => edgeBeyond(position.beetle)),
});
const win = (isOnLastStone: boolean): Plan => ({
  reach: 1,
  isMet: ({ length }, { result }) =>
    result === 'success' && (length === STONE_COUNT) === isOnLastStone,
});
const PLANS: readonly Plan[] = [
  win(false),
  walkOff(1),
  walkOff(2),
  walkOff(3),
  walkOff(4),
  win(true),
  { reach: 1, isMet: (_, { result }) => result === 'failure' },
  { reach: 2, isMet: () => true },
];

/** Whole games from the opening. Every eight hold two wins, a loss and a walk off each edge. */
export function* seededGames(count: number, swf: SwfVersion, random: Random): Generator<Turn[]> {
  for (let made = 0; made < count; made += PLANS.length) {
    for (const plan of PLANS.slice(0, count - made)) yield gameFor(plan, swf, random);
  }
}

/** The dice that play these turns, by `step`. */
export function diceOf(turns: readonly Turn[]): number[] {
  return [0, ...turns.map(({ roll }) => roll)];
}

function gameFor(plan: Plan, swf: SwfVersion, random: Random): Turn[] {
  for (;;) {
    const [turns, outcomes]: [Turn[], Outcome[]] = [[], []];
    let last: Outcome | undefined;
    do {
      const position: Position = last?.position ?? OPENING;
      const turn = nextTurn(position, plan, swf, random);
      last = playTurn(position, turn, swf);
      turns.push(turn);
      outcomes.push(last);
    } while (last.result === 'playing');
    if (plan.isMet(outcomes, last)) return turns;
  }
}

function nextTurn(position: Position, plan: Plan, swf: SwfVersion, random: Random): Turn {
  const [x, y] = position.beetle;
  const scatter = (): number => random(2 * plan.reach + 1) - plan.reach;
  // Every cell within reach may be taken, so now and then a stone falls anywhere.
  const choose = (): Cell =>
    random(20) ? [x + scatter(), y + scatter()] : [random(BOARD_SIZE), random(BOARD_SIZE)];
  let place = choose();
  while (whyUnplayable(position, place)) place = choose();

  const first = random(DIE_FACES);
  const turns = Array.from({ length: DIE_FACES }, (_, n) => ({
    place,
    roll: (first + n) % DIE_FACES,
  }));
  const isSteered = plan.heading !== undefined && !edgeBeyond(position.beetle);
  const steered =
    isSteered && turns.find((t) => playTurn(position, t, swf).move.dong === plan.heading);
  return steered || { place, roll: first };
}
