import './worker-scope';
import { give } from '../../workshop/lockstep/lockstep';
import type { Engine } from '../lessons/lesson';
import { inputsOf } from '../steps';
import { limitBuffers } from './buffers';
import { LOOP_GUARD, guardLoops } from './guard';
import { importText } from './import-text';
import type { Job } from './program';
import { type Fault, PICTURE_SCALE, ProgramError } from './recording';
import type { Report } from './report';
import { DeviceSide } from './sides/device';
import { RuntimeSide } from './sides/runtime';
import type { Side } from './sides/side';
import { StockSide } from './sides/stock';

const MAX_LOOP_TURNS = 100_000;
const MAX_TRACE_LINES = 200;
const MAX_LINE_LENGTH = 300;
const SIDES: Record<Engine, (job: Job) => Side> = {
  runtime: ({ stage }) => new RuntimeSide(stage, trace),
  stock: ({ stage }) => new StockSide(stage),
  olderExport: ({ stage }) => new StockSide(stage, true),
  device: ({ stage, device }) => new DeviceSide(stage, device),
};

let report: (message: Report) => void = () => undefined;
let tracedLines = 0;
let loopTurns = 0;
let firstFault: Fault | undefined;

function trace(...values: unknown[]): void {
  if (++tracedLines > MAX_TRACE_LINES) {
    throw new ProgramError(`The code traced more than ${MAX_TRACE_LINES} lines.`);
  }
  report({ kind: 'trace', line: values.map(String).join(' ').slice(0, MAX_LINE_LENGTH) });
}

function countLoopTurn(line: number): void {
  if (++loopTurns > MAX_LOOP_TURNS) throw new ProgramError('This loop does not seem to end.', line);
}

function faultOf(thrown: unknown): Fault {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  // This worker's own script is a blob too.
  const line =
    Number(/blob:.*:(\d+):\d+/.exec(stack.replaceAll(location.href, ''))?.[1]) || undefined;
  if (thrown instanceof ProgramError) return { message: thrown.message, line: thrown.line ?? line };
  return { message: String(thrown).slice(0, MAX_LINE_LENGTH), line };
}

function pictureOf(side: Side, stage: Job['stage']): ImageData {
  const [width, height] = [stage.width * PICTURE_SCALE, stage.height * PICTURE_SCALE];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas');
  context.fillStyle = stage.background;
  context.fillRect(0, 0, width, height);
  context.drawImage(side.draw(), 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

async function run(job: Job): Promise<void> {
  const { code, engine, stage, steps } = job;
  report({ kind: 'started' });
  const guarded = guardLoops(code);
  const side = SIDES[engine](job);
  Object.assign(globalThis, side.globals, { trace, [LOOP_GUARD]: countLoopTurn });
  for (const level of ['debug', 'log', 'info', 'warn', 'error'] as const) console[level] = trace;
  limitBuffers();
  // A worker of the program's own would be outside every limit here.
  Reflect.deleteProperty(globalThis, 'Worker');
  side.start(await importText(guarded));
  for (const inputs of [[], ...steps.map(inputsOf)]) {
    try {
      for (const input of inputs) give(side, input);
    } catch (thrown) {
      firstFault ??= faultOf(thrown);
    }
    // As on a page, what the step put off with a promise or `setTimeout(f, 0)` runs before the next.
    await new Promise((resolve) => setTimeout(resolve));
    const picture = pictureOf(side, stage);
    report({ kind: 'moment', moment: { fault: firstFault, root: side.look(), picture } });
    firstFault = undefined;
  }
}

// What a DOM listener or a timer throws comes here, and not to the code that sent the event.
addEventListener('error', (event) => {
  event.preventDefault();
  firstFault ??= faultOf(event.error);
});
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  firstFault ??= faultOf(event.reason);
});

function takeJob({ data, ports: [port] }: MessageEvent<Job>): void {
  // Bound now, or a program that replaced `postMessage` on the prototype would be handed the port.
  if (port) report = port.postMessage.bind(port);
  run(data).catch((thrown) => report({ kind: 'failed', fault: faultOf(thrown) }));
}

// Once, since a program can send its own worker an event that looks like a job.
addEventListener('message', takeJob, { once: true });
