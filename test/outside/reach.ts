import { messageOf } from '../../src/cli/input-error';
import { framesIn } from '../../src/workshop/plays/input-file';
import { shareOf } from '../../src/workshop/verify/outcome';
import type { Choice } from './choice';
import { NodePort } from './node-port';
import { moviesIn } from './movies';
import { projectOf } from './project';
import { percent } from './sheet';

const LEAST_MEDIAN = 0.6;

/** Explores each movie as `verify` does by default. Gives whether the median share of scripts is enough. */
export async function checkReach(folder: string, options: Choice) {
  const shares: number[] = [];
  for (const [name, swf] of moviesIn(folder, options)) {
    try {
      const port = new NodePort(await projectOf(swf));
      const before = process.cpuUsage();
      const plays = port.explore();
      const seconds = process.cpuUsage(before).user / 1e6;
      const { reached, total } = shareOf(port.surveyOf(plays), 'script');
      const frames = plays.reduce((sum, inputs) => sum + framesIn(inputs), 0);
      shares.push(total > 0 ? reached / total : 1);
      console.log(
        `${name}: ${reached} of ${total} scripts (${percent(shares.at(-1)!)}), in ${plays.length} plays of ${frames} frames, found in ${seconds.toFixed(0)} s`,
      );
    } catch (error) {
      shares.push(0);
      console.log(`${name}: ${messageOf(error).split('\n')[0]}`);
    }
  }
  shares.sort((a, b) => a - b);
  const median = (shares[(shares.length - 1) >> 1] + shares[shares.length >> 1]) / 2;
  console.log(
    `Over ${shares.length} movies, the plays reach a median of ${percent(median)} of the scripts.`,
  );
  return median >= LEAST_MEDIAN;
}
