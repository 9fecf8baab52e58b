import type { Clip } from '../../timeline/clip';

/** The variable that a field shows. Fields look at it; it does not have to tell them of a change. */
export interface Variable {
  /** False once its clip is gone. Its path is then followed again. */
  readonly isLive: boolean;
  /** Undefined while there is no such variable. */
  read(): { readonly value: unknown } | undefined;
  toText(value: unknown): string;
  write(text: string): void;
}

/** Follows a path such as `score`, `_parent.hud.score` or `/hud:score` to one of a clip's `vars`. */
export function clipVariable(start: Clip, path: string): Variable | undefined {
  const steps = path
    .replace(/^\//, '_root/')
    .replaceAll('..', '_parent')
    .split(/[./:]+/);
  const name = steps.pop() ?? '';
  const clip = steps.reduce<Clip | undefined>(
    (from, step) => (step === '_root' || step === '_parent' ? from?.[step] : from?.clip(step)),
    start,
  );
  return (
    clip && {
      get isLive() {
        return !clip.removed;
      },
      read: () => (Object.hasOwn(clip.vars, name) ? { value: clip.vars[name] } : undefined),
      toText: (value) => (value === undefined ? '' : `${value as string}`),
      write: (text) => (clip.vars[name] = text),
    }
  );
}

/** Keeps one field's text and one variable in step. */
export class Binding {
  private variable: Variable | undefined;
  private seen: { readonly value: unknown } | undefined;
  private isWriting = false;

  constructor(
    readonly path: string,
    private readonly find: () => Variable | undefined,
  ) {}

  get isSet(): boolean {
    return this.current?.read() !== undefined;
  }

  /** A clip's variable shows at once. A change to a plain object's waits until the scripts are over. */
  get isPrompt(): boolean {
    return !this.seen || Boolean(this.current?.isLive);
  }

  /** The variable as text, if it has changed since it was last read or written. */
  news(): string | undefined {
    const variable = this.isWriting ? undefined : this.current;
    const now = variable?.read();
    if (!now || (this.seen && Object.is(now.value, this.seen.value))) return undefined;
    this.seen = now;
    return variable?.toText(now.value);
  }

  write(text: string): void {
    // A script that watches the variable may set the field's text in turn.
    if (this.isWriting) return;
    this.isWriting = true;
    try {
      this.current?.write(text);
      this.seen = { value: text };
    } finally {
      this.isWriting = false;
    }
  }

  private get current(): Variable | undefined {
    if (!this.variable?.isLive) this.variable = this.find();
    return this.variable;
  }
}
