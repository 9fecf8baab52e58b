import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { type Stage, rect, shape, stillClip } from '../../src/runtime';
import { publish } from '../../src/workshop/publisher';

const box = stillClip('box', { draw: [shape(rect(0, 0, 40, 40), '#cc0000')] });

/** A red box in the corner, which a press or the right arrow moves. `first` runs on frame 1. */
export function boxMovie(first = '', stage: Partial<Stage> = {}) {
  const place = [
    { symbol: box, name: 'box', on: { press: 'pressed' }, onClipEvent: { keyDown: 'keyed' } },
  ];
  const keyframes = [{ frame: 1, script: 'first', place }];
  const root = { ...stillClip('main', {}), layers: [{ name: 'all', keyframes }] };
  const scripts = {
    first: `moves = 0; ${first}`,
    pressed: '_root.moves++; _y += 50; trace("pressed at " + _root._xmouse);',
    keyed: 'if (Key.isDown(Key.RIGHT)) { _root.moves++; _x += 30; }',
  };
  return publish(
    { width: 200, height: 150, frameRate: 12, background: '#ffffff', root, ...stage },
    { version: 7, scripts },
  );
}

export const choose = (page: Page, name: string, bytes: Uint8Array) =>
  page.locator('#file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

export const says = (page: Page, id: string, text: string | RegExp) =>
  page.locator(`#${id}`, { hasText: text }).waitFor();

export const inspectorOf = (page: Page) => page.frameLocator('#port iframe');

/** Waits until the Watch tab shows this value. */
export const watched = (page: Page, name: string, value: string) =>
  inspectorOf(page)
    .getByRole('row', { name: `${name} ${value}`, exact: true })
    .waitFor();

export async function saved(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const file = await download;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Changes a text in the scripts of every port that the page plays. */
export const spoilPort = (page: Page, from: string, to: string) =>
  page.addInitScript(
    ([from, to]) => {
      const post = Reflect.get(MessagePort.prototype, 'postMessage');
      MessagePort.prototype.postMessage = function (message) {
        for (const [path, text] of message?.kind === 'load' ? message.files : []) {
          if (path.endsWith('.ts'))
            message.files.set(path, text.replace('+= 50', '+= 0 + 50').replace(from, to));
        }
        post.call(this, message);
      };
    },
    [from, to],
  );

/** Drops files, given by their names, on an element. */
export const drop = (target: Locator, files: Record<string, Uint8Array>) =>
  target.evaluate(
    (element, files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) {
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      }
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })),
  );
