import './worker-scope';
import { LOOP_GUARD, guardLoops } from './guard';
import { importText } from './import-text';
import type { Job, Report } from './program';
import { type Fault, PICTURE_SCALE, ProgramError, takeStep } from './recording';
import { PhoneSide } from './sides/phone';
import { RuntimeSide } from './sides/runtime';
import type { Side } from './sides/side';
import { StockSide } from './sides/stock';

const MAX_LOOP_TURNS = 100_000;
const MAX_TRACE_LINES = 200;
const MAX_LINE_LENGTH = 300;
const SIDES = { runtime: RuntimeSide, stock: StockSide, phone: PhoneSide };

const traces: string[] = [];
let tracedLines = 0;
let loopTurns = 0;
let firstFault: Fault | undefined;

function trace(...values: unknown[]): void {
  if (++tracedLines > MAX_TRACE_LINES) {
    throw new ProgramError(`The code traced more than ${MAX_TRACE_LINES} lines.`);
  }
  traces.push(values.map(String).join(' ').slice(0, MAX_LINE_LENGTH));
}

function countLoopTurn(line: number): void {
  if (++loopTurns > MAX_LOOP_TURNS) throw new ProgramError('This loop does not seem to end.', line);
}

function faultOf(thrown: unknown): Fault {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const line = Number(/blob:.*:(\d+):\d+/.exec(stack)?.[1]) || undefined;
  if (thrown instanceof ProgramError) return { message: thrown.message, line: thrown.line ?? line };
  return { message: String(thrown).slice(0, MAX_LINE_LENGTH), line };
}

function pictureOf(side: Side, { width, height }: Job['stage']): ImageBitmap {
  const picture = new OffscreenCanvas(width * PICTURE_SCALE, height * PICTURE_SCALE);
  picture.getContext('2d')?.drawImage(side.draw(), 0, 0, picture.width, picture.height);
  return picture.transferToImageBitmap();
}

async function run(job: Job, report: (report: Report) => void): Promise<void> {
  const code = guardLoops(job.code);
  const side: Side = new SIDES[job.engine](job.stage);
  Object.assign(globalThis, side.globals, { trace, [LOOP_GUARD]: countLoopTurn });
  console.log = trace;
  report({ kind: 'started' });
  side.start(await importText(code));
  for (const step of [undefined, ...job.steps]) {
    try {
      if (step) takeStep(side, step);
    } catch (thrown) {
      firstFault ??= faultOf(thrown);
    }
    const picture = pictureOf(side, job.stage);
    const moment = { traces: traces.splice(0), fault: firstFault, root: side.look(), picture };
    report({ kind: 'moment', moment });
    firstFault = undefined;
  }
}

// What a DOM listener throws comes here, and not to the code that sent the event.
addEventListener('error', (event) => {
  event.preventDefault();
  firstFault ??= faultOf(event.error);
});
addEventListener('unhandledrejection', (event) => event.preventDefault());

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Job>) => {
  const report = (message: Report): void => port?.postMessage(message);
  run(data, report).catch((thrown) => report({ kind: 'failed', fault: faultOf(thrown) }));
});
