import { Button } from '../../timeline/button';
import type { Instance } from '../../timeline/instance';
import type { Members } from '../../timeline/members';
import type { DisplayObject } from '../display/display-object';
import type { LoaderInfo } from '../display/loader-info';
import { hears } from '../events/dispatch';
import type { Engine } from './engine';

/** No script can name a symbol, so none can follow this from a display object to the player. */
export const PEER = Symbol('peer');

const PRESSES = ['click', 'mouseDown', 'mouseUp', 'doubleClick', 'mouseOver', 'rollOver'];

/** Joins an instance of the timeline to the display object by which scripts know it. */
export class Peer implements Members {
  /** Placed art gets one only when a script comes to see it. */
  known: DisplayObject | undefined;
  /** Its constructor has been called, or it needs none. */
  isBuilt = false;
  /** A script has made it or moved it among its siblings, so no timeline takes it away. */
  isScripted = false;
  /** It, or something in it, waits for a constructor or a frame script. */
  hasWork = false;
  /** That of a main timeline, of a loaded picture, or of the stage. */
  loaderInfo: LoaderInfo | undefined;
  mouseEnabled = true;
  mouseChildren = true;
  doubleClickEnabled = false;
  buttonMode = false;
  focusRect: boolean | undefined;

  constructor(
    readonly engine: Engine,
    readonly instance: Instance,
  ) {
    instance.members = this;
  }

  get object(): DisplayObject {
    return this.known ?? this.engine.construct(this);
  }

  get exposed(): DisplayObject | undefined {
    return this.known;
  }

  /** What holds it. A button holds only the state that it shows. */
  get holder(): Peer | undefined {
    const { holder } = this.instance;
    const isHidden = holder instanceof Button && holder.children[0] !== this.instance;
    return holder && !isHidden ? peerAt(holder) : undefined;
  }

  get isOnStage(): boolean {
    return this.instance === this.engine.stage || (this.holder?.isOnStage ?? false);
  }

  get isButton(): boolean {
    return this.buttonMode || this.instance instanceof Button;
  }

  /** Tools go by this when they look for what can be pressed. */
  get hasButtonHandler(): boolean {
    const { known } = this;
    return known !== undefined && PRESSES.some((type) => hears(known, type));
  }

  /** The pointer must look again. */
  change(settings: Partial<Pick<Peer, 'mouseEnabled' | 'mouseChildren'>>): void {
    Object.assign(this, settings);
    this.engine.movie.noteChange(this.instance);
  }

  /** Whether it is another, or is anywhere inside that. */
  isWithin(other: Peer): boolean {
    return this === other || (this.holder?.isWithin(other) ?? false);
  }

  get(name: string): unknown {
    const { instance } = this;
    switch (name) {
      case 'useHandCursor':
        return this.isButton ? instance.useHandCursor : this.holder?.get(name);
      case 'tabEnabled':
        return instance.tabEnabled ?? (this.isButton || undefined) ?? this.isTabStopByKind;
      case '_focusrect':
        return this.focusRect ?? this.engine.showsFocus;
      case 'enabled':
      case 'tabIndex':
      case 'tabChildren':
        return instance[name];
      default:
        return undefined;
    }
  }

  /** ActionScript 3 has listeners, and no handlers. */
  call(): void {}

  initialize(): void {}

  private get isTabStopByKind(): boolean {
    const { instance } = this;
    return instance.tabIndex !== undefined || ('input' in instance && instance.input === true);
  }
}

export function peerAt(instance: Instance): Peer {
  return instance.members as Peer;
}

export function objectAt(instance: Instance): DisplayObject {
  return peerAt(instance).object;
}
