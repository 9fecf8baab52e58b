import { beetleSwf } from '../../../src/game/compare/beetle-swf';
import { actionScript } from '../../../stage/beetle/actionscript';
import { startButtonPoint } from '../../../src/game/game';
import { centerOf } from '../../../symbols/parts/measures';
import { useRuffle } from '../../support/ruffle';

const ruffle = useRuffle();

test.each([6, 7] as const)(
  'the SWF %i that users get plays to its end, twice, on its own dice',
  async (swf) => {
    const report = 'trace(_root.step + " " + _root.jieguo._currentframe + " " + (dong > 0));';
    // Too far from the centre for the beetle to get to in time.
    const stones = [0, 1, 2, 12, 13, 14]
      .flatMap((x) => [0, 14].map((y) => centerOf([x, y])))
      .slice(0, 9);
    const clicks = [startButtonPoint(false), ...stones, startButtonPoint(true), ...stones];
    const traces = await ruffle.play(
      beetleSwf({ swf, moveScript: actionScript.beetleMove + report }),
      (frame, points) => {
        for (const point of points) {
          frame.pointer.click(point);
          frame.step(3);
        }
        return frame.takeTraces();
      },
      clicks,
    );
    const game = [...[1, 2, 3, 4, 5, 6, 7, 8].map((step) => `${step} 1 true`), '9 2 true'];
    expect(traces).toEqual([...game, ...game]);
  },
);
