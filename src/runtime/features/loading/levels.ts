/** Flash's levels: main timelines that lie one above another. None is inside any other. */
import { poseOf } from '../../symbols/placement';
import { TIMELINE_DEPTH_OFFSET } from '../../symbols/score';
import { stillClip } from '../../symbols/symbol';
import { Clip } from '../../timeline/clip';
import { DisplayList } from '../../timeline/display-list';
import { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import { discard } from '../../timeline/removal';

const BLANK = stillClip('level', {});

/** A movie's `top`, if it can have levels. It lists them, and is the holder of none. */
export class Levels extends Instance {
  override readonly list: DisplayList = new DisplayList(this);

  constructor(root: Instance) {
    super(root.movie, undefined, { symbol: BLANK });
    this.list.add(root, root.depth);
  }

  override get isScriptable(): boolean {
    return true;
  }
}

export function numberOfLevel(level: Instance): number {
  return level.depth - TIMELINE_DEPTH_OFFSET;
}

export function levelAt({ root, top }: Movie, number: number): Clip | undefined {
  if (number === 0) return root;
  return top === root ? undefined : (top.list?.at(number + TIMELINE_DEPTH_OFFSET) as Clip);
}

/** A level, which is made if need be. A movie that has no files has only level 0. */
export function openLevel(movie: Movie, number: number): Clip | undefined {
  const known = levelAt(movie, number);
  if (known || movie.top === movie.root || !(number > 0)) return known;
  const level = new Clip(movie, undefined, { symbol: BLANK });
  alignWithStage(level);
  movie.top.list?.add(level, number + TIMELINE_DEPTH_OFFSET);
  movie.introduce(level);
  return level;
}

export function alignWithStage(level: Clip): void {
  const [left, top] = level.movie.definition.origin ?? [0, 0];
  level.takePose(poseOf({ x: -left, y: -top }));
}

/** Removes any level but 0. Any other instance stays. */
export function closeLevel(level: Instance): void {
  if (level.holder || level.removed || level === level.movie.root) return;
  level.movie.top.list?.delete(level);
  discard(level);
}
