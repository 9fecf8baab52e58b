// Movies of our own that do nothing but run scripts, or attach and remove clips.
import type { Page } from 'playwright-core';
import { rect, shape, stillClip } from '../../../src/runtime';
import { publish } from '../../../src/workshop/publisher/publish';
import { stageOf } from '../../support/ruffle';
import { collectedHeap, compiledCodeBytes } from '../beetle/heap';
import { type Findings, atMost, figure } from '../tables';
import { type Players, type Side, untouched } from './players';
import { buildProject, importProject } from './project';
import { CHURN, PRELUDE, WORKLOADS } from './workloads';

/** These draw next to nothing, and the canvas renderer costs least to keep going. */
const SIDES: Side[] = ['ours', 'canvas'];
const WARMING_FRAMES = 6;
const FRAMES = 24;
const HEAP_AT = [1000, 5000, 10_000];

async function built(name: string, script: string, version: 6 | 7, exports = []) {
  const stage = { ...stageOf(1, [{ frame: 1, script: 'main' }]), exports };
  await importProject(name, publish(stage, { version, scripts: { main: script } }));
  await buildProject(name);
  return { name, stage };
}

/** A press starts the next workload, which then runs on every frame. */
export async function benchScripts(players: Players): Promise<Findings> {
  const names = Object.keys(WORKLOADS);
  const functions = Object.values(WORKLOADS).map((body) => `function () {${body}}`);
  const subject = await built(
    'scripts',
    `${PRELUDE}
    var works = [${functions.join(', ')}], chosen = -1, runs = 0;
    onMouseDown = function () { chosen++; runs = 0; };
    onEnterFrame = function () {
      var result = works[chosen]();
      if (chosen >= 0 && ++runs == 1) trace("result " + result);
    };`,
    7,
  );
  const click = [true, false].map((isHeld) => ({
    type: isHeld ? 'pointerdown' : 'pointerup',
    at: [1, 1],
    isHeld,
  }));
  const [ours, ruffle] = SIDES.map(() => ({ ms: [], results: '' }));
  for (const [index, found] of [ours, ruffle].entries()) {
    const { page, play, traces } = await players.driven(subject, SIDES[index]);
    await play(untouched(WARMING_FRAMES));
    while (found.ms.length < names.length) {
      await play([click, ...untouched(WARMING_FRAMES)]);
      found.ms.push((await play(untouched(FRAMES))).ms);
    }
    found.results = traces.filter((line) => /^result \d+$/.test(line)).join();
    await page.close();
  }
  if (ours.results !== ruffle.results || ours.results.split(',').length !== names.length) {
    throw new Error(`The scripts gave ${ours.results}, and in Ruffle ${ruffle.results}`);
  }
  const table = [
    ['scripts: CPU for a frame (ms)', 'ours', 'Ruffle'],
    ...names.map((name, at) => [name, figure(ours.ms[at]), figure(ruffle.ms[at])]),
  ];
  const targets = names.map((name, at) =>
    atMost(`${name}, ours ÷ Ruffle`, ours.ms[at] / ruffle.ms[at], 0.2),
  );
  return { tables: [table], targets };
}

/** Ruffle's objects lie in its WebAssembly memory, which is no part of the JavaScript heap. */
async function webAssemblyMegabytes(page: Page) {
  const tools = await page.context().newCDPSession(page);
  const { result } = await tools.send('Runtime.evaluate', {
    expression: 'WebAssembly.Memory.prototype',
  });
  const { objects } = await tools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
  });
  const total = await tools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration:
      'function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }',
  });
  return total.result.value / 1e6;
}

export async function benchHeap(players: Players): Promise<Findings> {
  const glow = stillClip('glow', { draw: [shape(rect(0, 0, 2, 2), '#a8281a')] });
  const spark = stillClip('spark', { place: [{ symbol: glow, name: 'glow' }] });
  // SWF 6 is the harder case, since its names ignore case and so have spellings to remember.
  const subject = await built('churn', CHURN, 6, [spark]);
  const sizes = [];
  const code = [];
  for (const side of SIDES) {
    const { page, play } = await players.driven(subject, side);
    const tools = await page.context().newCDPSession(page);
    const megabytes = [];
    for (const [index, frame] of HEAP_AT.entries()) {
      const frames = frame - (HEAP_AT[index - 1] ?? 0);
      const { asked } = await play(untouched(frames), 100);
      if (asked < frames) throw new Error(`The movie stopped after ${asked} frames`);
      megabytes.push((await collectedHeap(tools)) + (await webAssemblyMegabytes(page)));
      if (side === 'ours') code.push((await compiledCodeBytes(tools)) / 1e6);
    }
    sizes.push(megabytes);
    await page.close();
  }
  const table = [
    ['attaching and removing clips', 'ours', '… of which compiled code', 'Ruffle'],
    ...HEAP_AT.map((frame, at) => [
      `heap after ${figure(frame)} frames (MB)`,
      ...[sizes[0], code, sizes[1]].map((each) => figure(each[at])),
    ]),
  ];
  const [[before, , after]] = sizes;
  return {
    tables: [table],
    targets: [atMost('heap, 10,000 frames ÷ 1,000 frames', after / before, 1.1)],
  };
}
