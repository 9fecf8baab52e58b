import type { Input } from '../lockstep/lockstep';
import { statementOf } from './actionscript';
import { type Difference, isSameLine } from './difference';
import {
  type Action,
  type KeyframePlan,
  PROPERTIES,
  type Plan,
  type Script,
  type Trace,
} from './plan';

export interface Finding extends Difference {
  readonly plan: Plan;
  readonly ours: Trace;
  readonly ruffle: Trace;
}

const MAX_ROWS = 16;

/** The movie as an author would describe it, and then both traces side by side. */
export function reportOf({ plan, ours, ruffle, step: lastStep, line: parting }: Finding): string {
  const lines = [
    `SWF ${plan.version}, top layers first. Scripts run after the first ${plan.fuel} of a step only trace.`,
  ];
  for (const { name, frames, layers, masks } of plan.symbols) {
    lines.push(`${name}, ${frames} frame${frames === 1 ? '' : 's'}`);
    layers.forEach((keyframes, index) => {
      const role = index === 0 && masks ? `, a mask for the next ${masks}` : '';
      lines.push(`  layer ${index + 1}${role}`, ...keyframes.flatMap(keyframeLines));
    });
  }
  lines.push('', `Lines with | are the display list: depth ${PROPERTIES.join(' ')}`, '');
  const steps = Array.from({ length: lastStep + 1 }, (_, step) => {
    const [a = [], b = []] = [ours[step], ruffle[step]];
    const all = Array.from(
      { length: Math.max(a.length, b.length) },
      (_, i) => [a[i], b[i]] as const,
    );
    // The display lists of earlier steps agreed, and would only bury the difference.
    const rows = step < lastStep ? all.filter(([line]) => !line?.startsWith('|')) : all;
    const first = step < lastStep ? 0 : Math.max(0, parting - MAX_ROWS / 2);
    return { first, shown: rows.slice(first, first + MAX_ROWS), total: rows.length };
  });
  const width =
    3 + Math.max(20, ...steps.flatMap(({ shown }) => shown.map(([a = '']) => a.length)));
  lines.push(`    ${'our runtime'.padEnd(width)}Ruffle`);
  steps.forEach(({ first, shown, total }, step) => {
    lines.push(inputLine(plan.inputs[step - 1]));
    if (first > 0) lines.push('    …');
    for (const [a, b] of shown) {
      lines.push(
        `  ${isSameLine(a, b) ? ' ' : '≠'} ${(a ?? '').padEnd(width)}${b ?? ''}`.trimEnd(),
      );
    }
    if (first + shown.length < total) lines.push('    …');
  });
  return lines.join('\n');
}

function keyframeLines({ frame, label, script, tween, place }: KeyframePlan): string[] {
  const { symbol = 'blank', name, on = {}, onClipEvent = {}, ...pose } = place ?? {};
  const parts = [
    name ? `${symbol} named ${name}` : symbol,
    ...Object.entries({ ...pose, tween, label }).flatMap(([key, value]) =>
      value === undefined
        ? []
        : `${key} ${typeof value === 'object' ? JSON.stringify(value) : value}`,
    ),
  ];
  const scripts = [
    ...(script ? [`script ${scriptText(script)}`] : []),
    ...Object.entries(onClipEvent).map(
      ([event, code]) => `onClipEvent(${event}) ${scriptText(code)}`,
    ),
    ...Object.entries(on).map(([event, code]) => `on(${event}) ${scriptText(code)}`),
  ];
  return [`    frame ${frame}: ${parts.join(', ')}`, ...scripts.map((text) => `      ${text}`)];
}

function scriptText({ name, actions }: Script): string {
  return [name, '{', ...actions.map(actionText), '}'].join(' ');
}

function actionText(action: Action): string {
  const target = 'target' in action ? action.target.join('.') : '';
  if (action.kind === 'look') return `look(${target});`;
  if (action.kind !== 'handle') return statementOf(action);
  return `${target}.${action.handler} = function ${scriptText(action.handlerScript)};`;
}

function inputLine(input: Input | undefined): string {
  if (input === undefined) return 'frame 1';
  if (typeof input !== 'string') {
    if ('click' in input) return `a click at ${input.click.join(', ')}`;
    if ('keyDown' in input) return `the key "${input.keyDown}" goes down`;
    if ('keyUp' in input) return `the key "${input.keyUp}" goes up`;
    return `the pointer moves to ${input.join(', ')}`;
  }
  return { tick: 'a tick', down: 'a press', up: 'a release', leave: 'the pointer leaves' }[input];
}
