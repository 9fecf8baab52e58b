import type { Engine } from '../../../../runtime/flash/engine/engine';
import { type Change, changesBetween } from '../../../plays/changes';
import type { Fact } from '../../../plays/state';
import { POSE_TOLERANCE, isSameValue } from '../tolerance';
import { readPort } from './port-reading';
import { type As3Reading, statesIn } from './reading';

/** In pixels, degrees or percent. */
const UNITS: Record<string, number> = {
  x: 1,
  y: 1,
  rotation: 1,
  scaleX: 100,
  scaleY: 100,
  alpha: 100,
};

/** How a port differs from what the probe read: variables first, which are more often the cause. */
export function changesIn(
  engine: Engine,
  reading: As3Reading,
): { changes: Change[]; facts: number } {
  const { shown, all: theirs, unfinished } = statesIn(reading);
  const port = readPort(engine, reading);
  const ours = statesIn(port);
  const isSame = (one: Fact, other: Fact, path: string): boolean => {
    if (isSameValue(one, other) || (one === reading.fileSize && other === port.fileSize))
      return true;
    const name = path.slice(path.lastIndexOf('.') + 1);
    const gap =
      Math.abs(Number(one) - Number(other)) * (shown.has(path) ? (UNITS[name] ?? NaN) : NaN);
    return Math.min(gap, name === 'rotation' ? Math.abs(360 - gap) : gap) <= POSE_TOLERANCE;
  };
  const isShown = ({ path }: Change): number => Number(shown.has(path));
  const waiting = [...unfinished, ...ours.unfinished].map((path) => `${path}.(child `);
  const changes = changesBetween(theirs, ours.all, isSame)
    .filter(({ path }) => !waiting.some((start) => path.startsWith(start)))
    .sort((a, b) => isShown(a) - isShown(b));
  return { changes, facts: theirs.size };
}
