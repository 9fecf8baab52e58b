import type { Page } from 'playwright-core';
import type { PortJob, PortResult, PortRunner } from '../site/pages/port-runner';
import type { ProjectFiles } from '../workshop/lockstep/port/messages';

export const PORT_RUNNER_PAGE = 'port-runner.html';

export interface PlayOptions extends Omit<PortJob, 'files'> {
  /** Hears how many frames have run, and the text that they traced, a line for each trace. */
  readonly onFrames: (frame: number, output: string) => void;
}

export type PlayProject = (files: ProjectFiles, options: PlayOptions) => Promise<PortResult>;

/** Gives a function that plays projects, one at a time, in a page that shows PORT_RUNNER_PAGE. */
export async function projectPlayer(page: Page): Promise<PlayProject> {
  let listener: PlayOptions['onFrames'];
  await page.exposeFunction('onFrames', (frame: number, traces: string[]) => {
    // Flash ends the lines of a text with a carriage return, and prints that as a new line.
    listener(frame, traces.map((line) => `${line.replaceAll('\r', '\n')}\n`).join(''));
  });
  return (files, { onFrames, ...options }) => {
    listener = onFrames;
    return page.evaluate((job) => (window as unknown as PortRunner).playProject(job), {
      ...options,
      files: encodedFiles(files),
    });
  };
}

export function encodedFiles(files: ProjectFiles): PortJob['files'] {
  return [...files].map(([path, content]) => [path, Buffer.from(content).toString('base64')]);
}
