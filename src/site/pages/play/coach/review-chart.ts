import type { Review } from '../../../../game/solver/review';
import { percent } from '../../../../game/words';
import { svg } from '../../../../runtime/player/dom';

const [LEFT, TOP, WIDTH, HEIGHT] = [38, 10, 312, 120];

/** The odds through a game. Each turn is a solid line for the stone, then a dotted one for the roll. */
export function reviewChart({ turns, worstMistake }: Review): Element {
  const xAt = (turn: number): number => LEFT + (turn / turns.length) * WIDTH;
  const yAt = (odds: number): number => TOP + (1 - odds) * HEIGHT;
  const line = (kind: string, from: number, to: number, start: number, end: number): Element =>
    svg('line', { class: kind, x1: xAt(from), x2: xAt(to), y1: yAt(start), y2: yAt(end) });
  const label = (words: string, x: number, y: number, anchor: string): Element =>
    svg('text', { x, y, 'text-anchor': anchor }, words);

  const summary = turns.map(({ before }) => `${percent(before)}%`).join(', ');
  return svg(
    'svg',
    {
      class: 'chart',
      viewBox: '0 0 360 152',
      role: 'img',
      'aria-label': `Odds before each stone: ${summary}`,
    },
    ...(worstMistake === undefined
      ? []
      : [
          svg('rect', {
            x: xAt(worstMistake),
            y: TOP,
            width: WIDTH / turns.length,
            height: HEIGHT,
          }),
        ]),
    ...[0, 0.5, 1].flatMap((odds) => [
      line('rule', 0, turns.length, odds, odds),
      label(`${odds * 100}%`, LEFT - 5, yAt(odds) + 3, 'end'),
    ]),
    ...turns.flatMap(({ before, placed, after }, turn) => [
      line(placed < before ? 'mistake' : 'stone', turn, turn + 0.5, before, placed),
      line('luck', turn + 0.5, turn + 1, placed, after),
      label(String(turn + 1), xAt(turn + 0.5), TOP + HEIGHT + 16, 'middle'),
    ]),
  );
}
