import { give } from '../../src/workshop/lockstep/lockstep';
import { withKeyboard } from '../../src/workshop/lockstep/keys';
import { mergeSurveys } from '../../src/workshop/plays/scout';
import { shareOf } from '../../src/workshop/verify/outcome';
import { BUDGET } from '../../src/workshop/verify/verify';
import { median } from '../bench/tables';
import type { Choice } from './choice';
import { moviesIn } from './movies';
import { NodePort } from './node-port';
import { projectOf } from './project';
import { percent } from './sheet';
import { GOALS } from './verify';

/** Finds the plays of a default `verify`, with no browser. Gives whether they reach enough scripts. */
export async function checkReach(folder: string, choice: Choice): Promise<boolean> {
  const shares: number[] = [];
  for (const [name, swf] of moviesIn(folder, choice)) {
    const port = new NodePort(await projectOf(swf));
    const plays = port.explore({ mostFrames: BUDGET.frames, work: BUDGET.exploring });
    const surveys = plays.slice(0, BUDGET.plays).map((inputs) => {
      const player = withKeyboard(port.start({ error: () => undefined }));
      for (const input of inputs) give(player, input);
      return port.scout.survey([port.definition]);
    });
    const { reached, total } = shareOf(mergeSurveys(surveys), 'script');
    console.log(`${name}: ${reached} of ${total} scripts`);
    shares.push(total > 0 ? reached / total : 0);
  }
  console.log(`At the median of ${shares.length}, ${percent(median(shares))} were reached.`);
  return median(shares) >= GOALS.reached;
}
