import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import { Button } from '../../timeline/button';
import { Clip } from '../../timeline/clip';
import type { Feature, Plugin } from '../../timeline/feature';
import type { Instance } from '../../timeline/instance';
import type { Movie } from '../../timeline/movie';
import { keys } from '../keys';
import { showFocus } from './focus-view';
import type { TextField } from './text-field';

declare module '../../timeline/instance' {
  interface Instance {
    /** Once any instance has one, Tab visits only those that do, lowest first. */
    tabIndex?: number;
    /** The default is true for input fields, buttons, and clips that act as buttons. */
    tabEnabled?: boolean;
    /** False keeps Tab away from all that is inside it. */
    tabChildren?: boolean;
    /** Lets a script give the focus to a clip that is no button. */
    focusEnabled?: boolean;
    onSetFocus?: (before: Instance | undefined) => void;
    onKillFocus?: (after: Instance | undefined) => void;
  }
}

export type FocusListener = (before: Instance | undefined, after: Instance | undefined) => void;

/** In the order that Tab finds by itself, a pixel down counts as this many to the right. */
const DOWN_WEIGHT = 6;

/** Which field, button or clip has the keyboard, and how Tab moves that on. */
export const focus: Feature<Focus> = { start: (movie) => new Focus(movie) };

export class Focus implements Plugin {
  readonly listeners = new Set<FocusListener>();
  /** @internal ActionScript 3 may move the focus by itself instead. */
  allowsTab: ((next: Instance, backward: boolean) => boolean) | undefined;
  private current: Instance | undefined;
  private cameByTab = false;

  constructor(private readonly movie: Movie) {
    // A button or a clip hears the keys while it has the focus.
    const pass = (handler: string) => (): void => {
      if (!isField(this.current)) this.current?.callHandler(handler);
    };
    movie.use(keys).addListener({ onKeyDown: pass('onKeyDown'), onKeyUp: pass('onKeyUp') });
  }

  get target(): Instance | undefined {
    return this.current;
  }

  /** The button or clip that Tab has come to, which Enter then presses. */
  get highlighted(): Instance | undefined {
    return this.cameByTab && !isField(this.current) ? this.current : undefined;
  }

  /** What Tab visits, in order. */
  get order(): Instance[] {
    const stops = tabStopsIn(this.movie.top);
    const numbered = stops.filter((stop) => tabIndexOf(stop) !== undefined);
    const rank = (stop: Instance): number =>
      tabIndexOf(stop) ?? stop.stageBounds.top * DOWN_WEIGHT + stop.stageBounds.left;
    return (numbered.length > 0 ? numbered : stops).sort((a, b) => rank(a) - rank(b));
  }

  /** Returns whether the target can have the focus. All of a field's text is then selected. */
  set(target: Instance | undefined): boolean {
    if (target && !isFocusable(target)) return false;
    // To Flash the focus is a second pointer, which takes over from the first.
    this.movie.pointer.rollTo(target);
    this.move(target);
    return true;
  }

  /** @internal As `set`, and leaves the pointer where it is. */
  move(target: Instance | undefined): void {
    const before = this.current;
    this.movie.willChange();
    this.current = target;
    this.cameByTab = false;
    if (isField(target)) target.select(0, target.text.length);
    if (target === before) return;
    this.tell(before, 'onKillFocus', target);
    this.tell(target, 'onSetFocus', before);
    for (const listener of this.listeners) listener(before, target);
  }

  /** Presses Tab. Past the last stop it returns false, so that a page's next control can follow. */
  tab(backward = false): boolean {
    const order = backward ? this.order.reverse() : this.order;
    const next = order[order.findIndex((stop) => stop === this.current) + 1];
    this.movie.run(() => {
      if (next && this.allowsTab?.(next, backward) === false) return;
      this.set(next);
      this.cameByTab = true;
    });
    return next !== undefined;
  }

  /** Clicks what is highlighted, as Enter and Space do. */
  activate(): void {
    const { highlighted, movie } = this;
    movie.run(() => movie.pointer.send(highlighted, 'press'));
    movie.run(() => movie.pointer.send(highlighted, 'release'));
  }

  /** @internal */
  pointed(): void {
    this.cameByTab = false;
  }

  /** @internal */
  removed(instance: Instance): void {
    if (instance === this.current) this.set(undefined);
  }

  /** @internal */
  extend(player: BasePlayer): Extension {
    return player.isInteractive ? showFocus(player, this) : {};
  }

  /** A script that moves the focus hears of it before it goes on. */
  private tell(target: Instance | undefined, handler: string, other: Instance | undefined): void {
    if (!target || target.removed) return;
    if (this.movie.queue.isRunning) target.callHandler(handler, other);
    else this.movie.queueHandler(target, handler, other);
  }
}

export function isField(instance: Instance | undefined): instance is TextField {
  return instance?.symbol.kind === 'textField';
}

function isButton(instance: Instance): boolean {
  return instance instanceof Button || (instance instanceof Clip && instance.actsAsButton);
}

function isFocusable(instance: Instance): boolean {
  if (instance.removed || !instance.holder) return false;
  return (
    isField(instance) ||
    isButton(instance) ||
    isTabStop(instance) ||
    Boolean(instance.member('focusEnabled'))
  );
}

function isTabStop(instance: Instance): boolean {
  const asked = instance.member('tabEnabled');
  if (isField(instance)) return instance.input && Boolean(asked ?? true);
  return Boolean(asked ?? (isButton(instance) || tabIndexOf(instance) !== undefined));
}

function tabStopsIn(holder: Instance): Instance[] {
  if (holder instanceof Button || !(holder.member('tabChildren') ?? true)) return [];
  return holder.children
    .filter((child) => child.isScriptable && child._visible && !child.lingers)
    .flatMap((child) => [...(isTabStop(child) ? [child] : []), ...tabStopsIn(child)]);
}

function tabIndexOf(instance: Instance): number | undefined {
  const index = instance.member('tabIndex');
  return typeof index === 'number' ? index : undefined;
}
