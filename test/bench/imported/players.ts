// Opens a built project, or its SWF in Ruffle, and measures it. Both get the same treatment.
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { PEERS } from '../folders';
import { sum } from '../tables';
import type { Gesture } from './gestures';

export interface Subject {
  name: string;
  stage: { width: number; height: number; frameRate: number };
}

export const RENDERERS = ['canvas', 'webgl', 'wgpu-webgl'] as const;
/** Ours, or Ruffle with one of its renderers. */
export type Side = 'ours' | (typeof RENDERERS)[number];

const BYTES_A_SECOND = 10e6 / 8;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
/** Whatever address a movie names, it reaches only this server. */
const POLICY = `default-src 'self' data: blob: 'unsafe-inline' 'wasm-unsafe-eval'`;

/** Serves the pages gzipped, as any host would. */
async function serve() {
  const packed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const file = path.join(PEERS, new URL(request.url, 'http://localhost').pathname);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    if (!packed.has(file)) packed.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, {
      'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Content-Security-Policy': POLICY,
    });
    response.end(packed.get(file));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Notes when the page is free again after the first display frame in which it has its movie. */
function noteFirstFrame() {
  const request = requestAnimationFrame.bind(window);
  window['firstFrame'] = (async () => {
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
    await window['loaded'];
    await new Promise(request);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
}

export class Players {
  private readonly origin = serve();

  constructor(private readonly browser: Browser) {}

  /** From navigation, at 10 Mbit/s with an empty cache. */
  async firstFrameMs(subject: Subject, side: Side): Promise<number> {
    const page = await this.open(subject, side, async (blank) => {
      const tools = await blank.context().newCDPSession(blank);
      await tools.send('Network.enable');
      await tools.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 0,
        downloadThroughput: BYTES_A_SECOND,
        uploadThroughput: BYTES_A_SECOND,
      });
    });
    const ms = await page.evaluate(() => window['firstFrame']);
    await page.close();
    return ms;
  }

  /** The display frames that it asks for in a second, once it has been left alone for a second. */
  async framesAtRest(subject: Subject, side: Side): Promise<number> {
    const page = await this.open(subject, side);
    const count = await page.evaluate(async () => {
      const second = () => new Promise((resolve) => setTimeout(resolve, 1000));
      await second();
      const request = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      await second();
      return asked;
    });
    await page.close();
    return count;
  }

  /** Opens it on the driver's clock: see pages/driver.ts. */
  async driven(subject: Subject, side: Side) {
    const traces: string[] = [];
    const page = await this.open(subject, side, async (blank) => {
      blank.on('console', (message) => message.type() === 'log' && traces.push(message.text()));
      await blank.addInitScript({ path: `${PEERS}/driver.js` });
    });
    /** Gives the processor time that a frame took, and how many of them the player asked for. */
    const play = async (frames: Gesture[][], framesAtOnce = 1) => {
      const before = await this.processorSeconds();
      const asked: number = await page.evaluate(
        ([json, ...rest]) => window['play'](JSON.parse(json), ...rest),
        [JSON.stringify(frames), subject.stage.frameRate, framesAtOnce] as const,
      );
      const after = await this.processorSeconds();
      const seconds = sum([...after].map(([id, total]) => total - (before.get(id) ?? 0)));
      return { ms: (1000 * seconds) / frames.length, asked };
    };
    return { page, traces, play };
  }

  /** For each of the browser's processes, what all its threads have used. */
  private async processorSeconds() {
    const tools = await this.browser.newBrowserCDPSession();
    const { processInfo } = await tools.send('SystemInfo.getProcessInfo');
    await tools.detach();
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  }

  /** In a context of its own, in a window of the stage's size. */
  private async open(
    { name, stage }: Subject,
    side: Side,
    prepare?: (page: Page) => Promise<void>,
  ) {
    const viewport = { width: Math.round(stage.width), height: Math.round(stage.height) };
    const page = await this.browser.newPage({ viewport });
    await page.addInitScript(noteFirstFrame);
    await prepare?.(page);
    const address =
      side === 'ours'
        ? `projects/${name}/dist/index.html`
        : `ruffle.html?movie=projects/${name}.swf&renderer=${side}`;
    await page.goto((await this.origin) + address);
    await page.evaluate(() => window['firstFrame']);
    return page;
  }
}

/** Frames with no input. */
export const untouched = (frames: number): Gesture[][] => Array.from({ length: frames }, () => []);
