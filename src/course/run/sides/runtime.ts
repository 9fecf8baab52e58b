import type { Seen } from '../../lessons/watches';
import { beetleArt } from '../../../../symbols/parts/beetle-art';
import { Color } from '../../../runtime/features/color';
import { masking, setMask } from '../../../runtime/features/masks';
import { Mirror } from '../../../runtime/player/mirror';
import { Clip } from '../../../runtime/timeline/clip';
import type { Instance } from '../../../runtime/timeline/instance';
import { Movie } from '../../../runtime/timeline/movie';
import type { Stage } from '../../../runtime/symbols/symbol';
import type { FrameScript } from '../../../runtime/timeline/library';
import type { Exports } from '../import-text';
import { BUILT_IN_SCRIPT, scriptNames, scriptOf } from '../scripts';
import { type Side, offscreenStage, seen } from './side';

/** Our timeline runtime. A symbol that the program exports replaces the one of the same name. */
export class RuntimeSide implements Side {
  readonly globals = { beetleArt, Color, setMask };
  private readonly easel: createjs.Stage;
  private readonly canvas: OffscreenCanvas;
  private movie: Movie | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly trace: (line: string) => void,
  ) {
    [this.easel, this.canvas] = offscreenStage(stage);
  }

  start(program: Exports): void {
    const stop: FrameScript = (clip) => clip.stop();
    // A symbol of the program's own may name any function that the program exports.
    const functions = Object.keys(program).filter((name) => typeof program[name] === 'function');
    const names = [...scriptNames(this.stage), ...functions];
    const own = names.map((name) => [name, scriptOf(program, name)] as const);
    const scripts = { [BUILT_IN_SCRIPT]: stop, ...Object.fromEntries(own) };
    const exports = this.stage.exports?.map(
      (symbol) => (program[symbol.name] as typeof symbol | undefined) ?? symbol,
    );
    this.movie = new Movie(
      { ...this.stage, exports, scripts },
      { listeners: { trace: this.trace } },
    );
  }

  tick(): void {
    this.started.tick();
  }

  get pointer(): Side['pointer'] {
    return this.started.pointer;
  }

  look(): Seen {
    return look(this.started.root);
  }

  draw(): OffscreenCanvas {
    this.easel.removeAllChildren();
    const extensions = [this.started.use(masking).extend()];
    this.easel.addChild(new Mirror(this.started.root, undefined, extensions).update());
    this.easel.update();
    return this.canvas;
  }

  private get started(): Movie {
    if (!this.movie) throw new Error('The movie has not started');
    return this.movie;
  }
}

function look(instance: Instance): Seen {
  const clip = instance instanceof Clip ? instance : undefined;
  const own = {
    name: instance._name,
    frame: clip?._currentframe ?? 1,
    x: instance._x,
    y: instance._y,
    alpha: instance._visible ? instance._alpha / 100 : 0,
    hasArt: instance.art.length > 0,
    vars: clip?.vars ?? {},
  };
  return seen(own, clip?.children.map(look) ?? []);
}
