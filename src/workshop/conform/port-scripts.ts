import type { Point } from '../../runtime/symbols/art';
import { Clip } from '../../runtime/timeline/clip';
import type { Instance } from '../../runtime/timeline/instance';
import type { Movie } from '../../runtime/timeline/movie';
import { type Action, PROPERTIES, type Script, type Target } from './plan';
import { LISTENER_METHODS, useOf } from './uses';

/** Sees the movie between statements: after a clip's `action`, or before the pointer goes to `point`. */
export type Watch = (
  movie: Movie,
  moment?: { action?: Action; owner?: Instance; point?: Point; isStepOver?: boolean },
) => void;

/** Runs a plan's scripts on our runtime: statement for statement, the twin of actionscript.ts. */
export class PortScripts {
  /** A button has no `vars`. */
  private readonly lastScripts = new WeakMap<Instance, string>();
  private readonly intervals: number[] = [];
  private listener: object | undefined;

  constructor(
    public fuel: number,
    private readonly watch?: Watch,
  ) {}

  run({ name, actions }: Script, owner: Instance, isFunction = false): void {
    const { movie } = owner;
    const self = resolve(owner, ['this']);
    movie.trace(`${name} in ${self ? slashPath(self) : '-'} ${this.read(self, '_currentframe')}`);
    if (self) this.lastScripts.set(self, name);
    const isOrphan = owner.removed && !isFunction;
    this.watch?.(movie);
    for (const action of this.fuel-- > 0 ? actions : []) {
      const isCall = isMethodCall(action, owner);
      this.act(action, owner);
      this.watch?.(movie, { action, owner });
      // The unload script of a clip that is already gone ends at its first call, whatever that is.
      if (isOrphan && isCall) return;
    }
    movie.trace(`${name} ends`);
  }

  describe(instance: Instance | undefined): string {
    return PROPERTIES.map((property) => this.read(instance, property)).join(' ');
  }

  private act(action: Action, owner: Instance): void {
    const target = action.kind === 'global' ? owner : resolve(owner, action.target);
    if (action.kind === 'look') owner.movie.trace(`sees ${this.describe(target)}`);
    else if (!target) return;
    else if (action.kind === 'use') this.use(action, target, resolve(owner, action.other));
    else if (action.kind === 'write') Reflect.set(target, action.property, action.value);
    else if (action.kind === 'handle') {
      Reflect.set(target, action.handler, () => this.run(action.handlerScript, target, true));
    } else if (action.kind === 'swapWith') {
      callMethod(target, 'swapDepths', [resolve(owner, action.other)]);
    } else {
      callMethod(target, action.method, action.args);
      // With a literal label, the global gotoAndPlay is a goto and then a play of its own.
      const isGlobalPlay = action.kind === 'global' && action.method === 'gotoAndPlay';
      if (isGlobalPlay && /^[a-z]/i.test(String(action.args[0]))) callMethod(target, 'play', []);
    }
  }

  private use({ use, a, b }: Action & { kind: 'use' }, clip: Instance, other?: Instance): void {
    if (!(clip instanceof Clip)) return;
    const { movie } = clip;
    const heard = (what: string): void => {
      movie.trace(`heard ${what}`);
      (Reflect.get(movie.root, 'onHeard') as (() => void) | undefined)?.();
    };
    this.listener ??= Object.fromEntries(LISTENER_METHODS.map((name) => [name, () => heard(name)]));
    const { listener, intervals } = this;
    const given = { clip: clip.timeline, other, a, b, heard, listener, intervals };
    const values = (useOf(use).run(given) ?? []) as (string | number | boolean | undefined)[];
    movie.trace([use, ...values.map((value) => value ?? '-')].join(' '));
  }

  private read(instance: Instance | undefined, property: string): string {
    if (!instance) return '-';
    if (property === 'lastScript') return this.lastScripts.get(instance) ?? '-';
    return String(Reflect.get(instance, property) ?? '-');
  }
}

/** A call on undefined does not count. `this` is never undefined, even when its clip is gone. */
function isMethodCall(action: Action, owner: Instance): boolean {
  if (action.kind !== 'call' && action.kind !== 'swapWith') return false;
  return action.target.join() === 'this' || resolve(owner, action.target) !== undefined;
}

/** A button lacks these methods, and ActionScript lets that pass. */
function callMethod(target: Instance, method: string, args: readonly unknown[]): void {
  if (target instanceof Clip)
    Reflect.apply(Reflect.get(target, method) as () => void, target, args);
}

function resolve(owner: Instance, [start, ...names]: Target): Instance | undefined {
  const self = owner.removed ? byPath(owner) : owner;
  let found = start === '_root' ? owner.movie.root : start === '_parent' ? self?.holder : self;
  for (const name of names) found = found instanceof Clip ? found.child(name) : undefined;
  return found;
}

/** ActionScript's reference to a removed clip means whichever clip has its path now. */
function byPath(instance: Instance): Instance | undefined {
  if (!instance.holder) return instance;
  const holder = byPath(instance.holder);
  if (holder instanceof Clip) return holder.child(instance._name);
  return holder?.children.find(({ _name }) => _name === instance._name);
}

function slashPath({ path }: Instance): string {
  return `/${path.split('.').slice(1).join('/')}`;
}
