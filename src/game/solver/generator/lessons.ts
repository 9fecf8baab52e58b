import { type Cell, OPENING } from '../../../rules/board';
import { stoneTest } from '../../../rules/game';
import { type Verdict, judgeChoices } from '../../../rules/verdicts';
import { stepsBetween } from '../choice';
import type { Draft } from './draft';

/** A first puzzle: one idea, and the test that its only solution shows that idea. */
export interface Lesson {
  readonly title: string;
  readonly idea: string;
  readonly stonesToWin: number;
  readonly beetle: Cell;
  readonly shows: (solution: Solution) => boolean;
}

interface Solution {
  readonly cell: Cell;
  readonly touchesBeetle: boolean;
  /** How many of the beetle's four ways have this verdict, once the stone is down. */
  readonly ways: (verdict: Verdict) => number;
}

const MIDDLE = OPENING.beetle;

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Shut the door',
    idea: 'When its only way out is a dead end, the beetle must walk in, and then you can shut it in.',
    stonesToWin: 2,
    beetle: MIDDLE,
    shows: ({ ways }) => ways('blocked') === 3 && ways('last resort') === 1,
  },
  {
    title: 'At arm’s length',
    idea: 'A stone need not touch the beetle: turning its last open way into a dead end can be enough.',
    stonesToWin: 2,
    beetle: MIDDLE,
    shows: ({ touchesBeetle, ways }) => !touchesBeetle && ways('last resort') === 1,
  },
  {
    title: 'Sheepdog',
    idea: 'The beetle has to move, so leave it just one way and you choose where it goes.',
    stonesToWin: 3,
    beetle: MIDDLE,
    shows: ({ ways }) => ways('blocked') === 3 && ways('open') === 1,
  },
  {
    title: 'As good as a wall',
    idea: 'The beetle shuns a dead end while it has an open way, so you need not block one.',
    stonesToWin: 3,
    beetle: MIDDLE,
    shows: ({ ways }) => ways('dead end') > 0 && ways('open') === 1,
  },
  {
    title: 'Either way',
    idea: 'You can leave the beetle a choice, as long as you have an answer to each way it may go.',
    stonesToWin: 3,
    beetle: MIDDLE,
    shows: ({ ways }) => ways('open') > 1,
  },
  {
    title: 'Mind the edge',
    idea: 'The edge is no wall: a beetle that reaches it can walk off the board, where no stone can follow.',
    stonesToWin: 3,
    beetle: [7, 1],
    shows: ({ cell, touchesBeetle }) => touchesBeetle && cell[1] === 0,
  },
];

export function teaches(lesson: Lesson, { position, solutions }: Draft): boolean {
  const [cell, another] = solutions;
  if (!cell || another) return false;
  const { verdicts } = judgeChoices(stoneTest([...position.stones, cell]), position.beetle, 6);
  return lesson.shows({
    cell,
    touchesBeetle: stepsBetween(cell, position.beetle) === 1,
    ways: (verdict) => Object.values(verdicts).filter((other) => other === verdict).length,
  });
}
