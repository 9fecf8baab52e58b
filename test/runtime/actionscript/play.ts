import { Movie } from '../../../src/runtime/timeline/movie';
import type { ClipSymbol, Keyframe, Stage } from '../../../src/runtime/symbols/symbol';
import { publish } from '../../../src/workshop/publisher/publish';
import { imported, loaded } from '../../workshop/project/imported';

export function clipOf(name: string, ...keyframes: Omit<Keyframe, 'frame'>[]): ClipSymbol {
  const frames = keyframes.map((keyframe, index) => ({ frame: index + 1, ...keyframe }));
  return {
    kind: 'clip',
    name,
    frames: frames.length,
    layers: [{ name: 'all', keyframes: frames }],
  };
}

export interface Setting {
  /** Older versions are published as 6 and relabelled: the bytecode is the same. */
  version?: number;
  root?: ClipSymbol;
  exports?: Stage['exports'];
  scripts?: Record<string, string>;
  stage?: Partial<Stage>;
  /** Leaves out the checks of what inference has assumed. */
  isUnchecked?: boolean;
}

/** Publishes and imports a movie whose frame 1 has the script `main`. */
export function importOf(main: string, setting: Setting = {}) {
  const { version = 7, root, exports, scripts } = setting;
  const stage: Stage = {
    ...{ width: 100, height: 100, frameRate: 10, background: '#ffffff', exports },
    root: root ?? clipOf('main', { script: 'main' }),
    ...setting.stage,
  };
  const swf = publish(stage, { version: 6, scripts: { main, ...scripts } });
  swf[3] = version;
  return imported(swf);
}

export async function play(main: string, setting: Setting = {}) {
  const traces: string[] = [];
  const errors: Error[] = [];
  const { files } = await importOf(main, setting);
  const played = new Map(files);
  if (setting.isUnchecked) played.set('stage/assumptions.ts', 'export const assumptions = {};');
  const movie = new Movie(loaded(played).movie, {
    listeners: { trace: (text) => traces.push(text), error: (error) => errors.push(error) },
  });
  return { movie, traces, errors };
}

/** What frame 1 traces. It must raise no error. */
export async function tracesOf(main: string, setting: Setting = {}) {
  const { traces, errors } = await play(main, setting);
  expect(errors).toEqual([]);
  return traces;
}
