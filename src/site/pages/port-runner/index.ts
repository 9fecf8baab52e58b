// The page in which `nine-stones run` plays a project.
import { fromBase64 } from '../../../workshop/lockstep/base64';
import { pngOf } from '../../../workshop/lockstep/picture';
import { PortError, PortFrame } from '../../../workshop/lockstep/port/frame';
import type { PictureSize } from '../../../workshop/lockstep/port/messages';

export interface PortJob {
  /** Each file's path, and its bytes in base64. */
  readonly files: readonly (readonly [string, string])[];
  readonly seed: number;
  /** It counts frame 1. */
  readonly frames: number;
  /** The frames of which a picture is wanted. */
  readonly pictured: readonly number[];
  /** The default is the stage's own. */
  readonly pictureSize?: PictureSize;
  readonly maxSeconds?: number;
}

export interface PortResult {
  /** PNG files, in base64. */
  readonly pictures: string[];
  /** The first thing that a script threw, though the movie went on. */
  fault?: string;
  /** Why the movie did not get to its last frame. */
  death?: string;
}

export interface PortRunner {
  playProject(job: PortJob): Promise<PortResult>;
  /** The command puts it there. */
  onFrames(frame: number, traces: string[]): Promise<void>;
}

/** Each word to the command is a round trip, so quick frames share one. */
const REPORT_EVERY_MS = 100;

const runner = window as unknown as PortRunner;

runner.playProject = async ({ files, seed, frames, pictured, pictureSize, maxSeconds }) => {
  const port = new PortFrame(document.body, { maxSeconds });
  const result: PortResult = { pictures: [] };
  let frame = 0;
  try {
    await port.load(new Map(files.map(([path, bytes]) => [path, fromBase64(bytes)])), seed);
    for (let reportedAt = 0; frame < frames;) {
      if (frame > 0) await port.give('tick');
      frame++;
      if (pictured.includes(frame)) result.pictures.push(pngOf(await port.pixels(pictureSize)));
      const [fault] = port.takeFaults();
      result.fault ??= fault;
      if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      await runner.onFrames(frame, port.takeTraces());
      reportedAt = performance.now();
    }
  } catch (error) {
    if (!(error instanceof PortError)) throw error;
    result.death = error.message;
  } finally {
    port.dispose();
  }
  await runner.onFrames(frame, port.takeTraces());
  return result;
};
