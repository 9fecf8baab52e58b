import { keys, masks, morphs, mouse, textFields, timers } from '../../runtime/features';
import type { Point } from '../../runtime/symbols/art';
import { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import { Movie } from '../../runtime/timeline/movie';
import { withKeyboard } from '../lockstep/keys';
import { type Input, play } from '../lockstep/lockstep';
import { DEPTHS, NAMES, type Plan, type Trace } from './plan';
import { PortScripts, type Watch } from './port-scripts';
import { stageOf } from './stage';

const FEATURES = [keys, masks, morphs, mouse, textFields, timers];

/** Plays a plan on our runtime. */
export function playPort(plan: Plan, watch?: Watch): Trace {
  const { stage, scripts } = stageOf(plan);
  const port = new PortScripts(plan.fuel, watch);
  const twins = scripts.map(
    (script) => [script.name, (clip: Clip) => port.run(script, clip)] as const,
  );
  const lines: string[] = [];
  const movie = new Movie(
    { ...stage, features: FEATURES, scripts: Object.fromEntries(twins) },
    { swfVersion: plan.version, listeners: { trace: (line) => lines.push(line) } },
  );

  function list(instance: Instance, indent: string): string[] {
    if (!instance.isScriptable) return [`${indent}art`];
    const children = instance instanceof Clip ? childrenOf(instance.timeline) : [];
    return [
      `${indent}${instance.getDepth()} ${port.describe(instance)}`,
      ...children.flatMap((child) => list(child, `${indent}  `)),
    ];
  }

  function endStep(): string[] {
    // A rollOver script can change what is under the pointer, and so set off another.
    for (let before = -1; before !== lines.length; movie.run(() => undefined))
      before = lines.length;
    watch?.(movie, { isStepOver: true });
    port.fuel = plan.fuel;
    return [...lines.splice(0), ...list(movie.root, '| ')];
  }

  function* watchedInputs(): Generator<Input> {
    for (const input of plan.inputs) {
      if (Array.isArray(input)) watch?.(movie, { point: input as Point });
      yield input;
    }
  }

  return [...play(withKeyboard(movie), watchedInputs(), endStep)];
}

/** The children that ActionScript can list: by name in SWF 6, by depth in SWF 7. */
function childrenOf(clip: Clip): Instance[] {
  if (clip.movie.swfVersion >= 7)
    return DEPTHS.flatMap((depth) => clip.getInstanceAtDepth(depth) ?? []);
  return NAMES.filter((name) => name === name.toLowerCase()).flatMap(
    (name) => clip.child(name) ?? [],
  );
}
