import { stat } from 'node:fs/promises';
import type { ProjectFiles } from '../../workshop/lockstep/port/messages';
import { InputError } from '../input-error';
import { importFile, tellOfGaps } from '../movie-file';
import { PORT_RUNNER_PAGE, projectPlayer } from '../port-runner';
import { readProject } from '../project-folder';
import { nameOfInput } from '../read-file';
import { inBrowser, unlessHung } from '../runner';
import { otherRuntimeIn } from '../runtime-copy';
import { printText, tell } from '../terminal';
import { writeWhole } from '../write-file';

interface Options {
  readonly frames: number;
  readonly seed: number;
  readonly png?: string;
  readonly encoding?: string;
}

/** The frame has a hard stop of its own. This is for a browser in which the page hangs with it. */
const MAX_SILENCE_SECONDS = 120;

export async function run(source: string, { frames, seed, png, encoding }: Options): Promise<void> {
  const files = await projectAt(source, encoding);
  const { pictures, fault, death } = await inBrowser(PORT_RUNNER_PAGE, async (page) => {
    const play = await projectPlayer(page);
    return unlessHung(MAX_SILENCE_SECONDS, (isAlive) => {
      isAlive();
      const onFrames = (_frame: number, output: string): void => {
        isAlive();
        printText(output);
      };
      return play(files, { frames, seed, pictured: png === undefined ? [] : [frames], onFrames });
    });
  });
  const [picture] = pictures;
  if (png !== undefined && picture) await writeWhole(png, Buffer.from(picture, 'base64'), 'PNG');
  const trouble = death ?? fault;
  if (trouble !== undefined) throw new InputError(`${nameOfInput(source)}: ${trouble}`);
}

/** A SWF is imported in memory, so that what plays is what `import` would write. */
async function projectAt(source: string, encoding?: string): Promise<ProjectFiles> {
  const found = await stat(source).catch(() => undefined);
  if (found?.isDirectory()) return projectIn(source, encoding);
  const { files, report } = await importFile(source, encoding);
  tellOfGaps(report);
  return files;
}

async function projectIn(folder: string, encoding?: string): Promise<ProjectFiles> {
  if (encoding !== undefined) {
    throw new InputError(`--encoding is for a SWF: the text of ${folder} was read at its import`);
  }
  const files = await readProject(folder);
  const other = otherRuntimeIn(folder);
  if (other !== undefined) tell(`Warning: ${folder} may play otherwise by itself: ${other}`);
  return files;
}
