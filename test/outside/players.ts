import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { PORT_RUNNER_PAGE, type PlayOptions, projectPlayer } from '../../src/cli/port-runner';
import { inBrowser, unlessHung } from '../../src/cli/runner';
import { usesFlash8Graphics } from '../../src/swf/read/graphics';
import type { ProjectFiles } from '../../src/workshop/lockstep/port/messages';

export const SEED = 0;
/** Generous: this is not where speed is measured. */
const MAX_SECONDS = 40;
/** Raise it when a change to RuffleFrame changes its pictures. */
const CACHE_VERSION = 2;

/** Both players in one browser. Each is started when first needed, and again after a hang. */
export function withPlayers<T>(work: (players: Players) => Promise<T>): Promise<T> {
  return inBrowser(PORT_RUNNER_PAGE, (page) => work(new Players(page)), path.resolve('dist/site'));
}

export class Players {
  private port?: { page: Page; play: Awaited<ReturnType<typeof projectPlayer>> };
  private ruffle?: Page;

  constructor(readonly page: Page) {}

  /** As `nine-stones run` does it. */
  async playPort(files: ProjectFiles, options: Pick<PlayOptions, 'frames' | 'pictured'>) {
    const page = this.port?.page ?? (await this.open(PORT_RUNNER_PAGE));
    if (!this.port) {
      this.port = { page, play: await projectPlayer(page) };
      // Sandboxed frames share a process, and this one spares each movie the start of a new one.
      await page.evaluate(() =>
        document.body.insertAdjacentHTML(
          'beforeend',
          '<iframe sandbox="allow-scripts" src="port-frame.html" hidden></iframe>',
        ),
      );
    }
    let output = '';
    const onFrames = (_, text) => (output += text);
    const result = await this.port.play(files, {
      ...options,
      seed: SEED,
      maxSeconds: MAX_SECONDS,
      onFrames,
    });
    if (result.death?.includes('hung')) {
      this.port = undefined;
      await page.close();
    }
    return { ...result, output };
  }

  /** PNG files in base64, kept in `cache` for the next time. */
  async picturesInRuffle(swf: Buffer, frames: readonly number[], cache: string): Promise<string[]> {
    const drawsFilters = usesFlash8Graphics(swf);
    const how = `${frames} ${CACHE_VERSION}${drawsFilters ? ' in WebGL' : ''}`;
    const key = createHash('sha1').update(swf).update(how).digest('hex');
    const file = path.join(cache, `${key}.json`);
    if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
    const page = (this.ruffle ??= await this.open('conform-runner.html'));
    try {
      const pictures = await unlessHung(3 * MAX_SECONDS, (isAlive) => {
        isAlive();
        return page.evaluate(drawInRuffle, [
          swf.toString('base64'),
          frames,
          SEED,
          MAX_SECONDS,
          drawsFilters,
        ] as const);
      });
      mkdirSync(cache, { recursive: true });
      writeFileSync(`${file}.${process.pid}`, JSON.stringify(pictures));
      renameSync(`${file}.${process.pid}`, file);
      return pictures;
    } catch (error) {
      this.ruffle = undefined;
      await page.close();
      throw error;
    }
  }

  async open(address: string): Promise<Page> {
    const page = await this.page.context().browser()!.newPage();
    await page.goto(new URL(address, this.page.url()).href);
    return page;
  }
}

async function drawInRuffle([base64, frames, seed, maxSeconds, drawsFilters]: readonly [
  string,
  readonly number[],
  number,
  number,
  boolean,
]) {
  const ruffle = (window['ruffle'] ??= new window['RuffleFrame'](document.body, { maxSeconds }));
  ruffle.drawsFilters = drawsFilters;
  await ruffle.load(
    Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
    seed,
  );
  const { width, height } = ruffle.size;
  Object.assign(ruffle.iframe.style, {
    width: `${Math.round(width)}px`,
    height: `${Math.round(height)}px`,
  });
  const player = ruffle.iframe.contentDocument.body.lastElementChild;
  // A WebGL canvas has no such context, and draws every frame: scripts may read what it drew.
  const context = player.shadowRoot.querySelector('canvas').getContext('2d') ?? {};
  const strokes = ['fill', 'stroke', 'drawImage', 'fillRect', 'clip'];
  const pictures: string[] = [];
  for (const [index, frame] of frames.entries()) {
    // Ruffle draws every frame, which takes longer than running it.
    for (const name of strokes) context[name] = () => undefined;
    ruffle.step(frame - (frames[index - 1] ?? 1));
    // A change of size makes it draw again.
    ruffle.iframe.style.maxWidth = '1px';
    ruffle.settle();
    for (const name of strokes) Reflect.deleteProperty(context, name);
    ruffle.iframe.style.maxWidth = '';
    const picture = ruffle.pixels();
    const canvas = document.createElement('canvas');
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('2d')!.putImageData(picture, 0, 0);
    pictures.push(canvas.toDataURL().split(',')[1]);
  }
  return pictures;
}
