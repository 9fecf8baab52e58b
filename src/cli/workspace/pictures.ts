/** Plays the start of each title in a browser with no window, for its picture on the index page. */
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright-core';
import type { PortResult } from '../../site/pages/port-runner';
import { PICTURE_FILE } from '../../workshop/workspace/scaffold';
import { InputError, fileFault, messageOf } from '../input-error';
import { PORT_RUNNER_PAGE, projectPlayer } from '../port-runner';
import { readProject } from '../project-folder';
import { inBrowser, unlessHung } from '../runner';
import type { Survey } from './jobs';
import { LANES } from './pool';

/** A title may start black, or fade out. Of these moments, in seconds, the one with most to see is kept. */
const MOMENTS = [0.25, 1.5, 4];
const MAX_FRAME_RATE = 30;
const LONGEST_SIDE = 480;
const MAX_STEP_SECONDS = 60;

export interface Sitter {
  readonly project: string;
  readonly stage: Survey['stage'];
}

/** Tells of each title when it is done, and of any trouble that it had. Throws if the browser fails. */
export function takePictures<Title extends Sitter>(
  titles: readonly Title[],
  onDone: (title: Title, trouble?: string) => void,
): Promise<void> {
  return inBrowser(PORT_RUNNER_PAGE, async (first) => {
    const browser = first.context().browser();
    const queue = titles.values();
    const lane = async (): Promise<void> => {
      for (const title of queue) {
        // A page of its own takes its memory, or its hang, away with it.
        const page = await browser?.newPage();
        await page?.goto(first.url());
        const played = page && (await play(page, title).catch(messageOf));
        if (played === undefined || !browser?.isConnected())
          throw new InputError('the browser closed');
        await page?.context().close();
        if (typeof played !== 'string') await keepBest(played.pictures, title.project);
        onDone(title, typeof played === 'string' ? played : (played.death ?? played.fault));
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
  });
}

async function play(page: Page, { project, stage }: Sitter): Promise<PortResult> {
  const files = await readProject(project);
  const { left, top, right, bottom } = stage.frame;
  const [wide, high] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  const scaled = (side: number): number => Math.ceil((side * LONGEST_SIDE) / Math.max(wide, high));
  const pictureSize = { width: scaled(wide), height: scaled(high) };
  const pictured = MOMENTS.map(
    (at) => 1 + Math.ceil(at * Math.min(stage.frameRate, MAX_FRAME_RATE)),
  );
  const job = {
    seed: 0,
    frames: Math.max(...pictured),
    pictured,
    pictureSize,
    maxSeconds: MAX_STEP_SECONDS,
  };
  const player = await projectPlayer(page);
  return unlessHung(3 * MAX_STEP_SECONDS, (isAlive) => {
    isAlive();
    return player(files, { ...job, onFrames: isAlive });
  });
}

async function keepBest(pictures: readonly string[], project: string): Promise<void> {
  const [best] = pictures.toSorted((a, b) => b.length - a.length);
  const file = path.join(project, PICTURE_FILE);
  if (best === undefined) return;
  await writeFile(file, Buffer.from(best, 'base64')).catch((error: unknown) => {
    throw new InputError(`cannot write ${file}: ${fileFault(error)}`);
  });
}
