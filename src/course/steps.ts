import type { Input } from '../workshop/lockstep/lockstep';
import type { Step } from './lessons/lesson';

/** What a step does to a player. */
export function inputsOf(step: Step): Input[] {
  if (step === 'tick') return [step];
  const { click, times = 1, releaseAt } = step;
  if (releaseAt) return [click, 'down', releaseAt, 'up', 'leave'];
  return Array<Input>(times).fill({ click });
}

/** Names each moment of a run: "start", "tick 1", "click 1 on B4". */
export function momentNames(steps: readonly Step[]): string[] {
  let [ticks, clicks] = [0, 0];
  const names = steps.map((step) =>
    step === 'tick' ? `tick ${++ticks}` : `click ${(clicks += step.times ?? 1)} on ${step.on}`,
  );
  return ['start', ...names];
}
