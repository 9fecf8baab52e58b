import type { Feature, Plugin } from '../timeline/feature';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A page states what its own functions take.
export type PageFunction = (...args: any[]) => unknown;

/** All of the page that a movie can reach. */
export interface PageSupplies {
  /** Variables that the main timeline has before frame 1. As in Flash, they are text. */
  readonly flashVars?: Readonly<Record<string, string>>;
  /** What `ExternalInterface.call` finds, by name. Without these, `ExternalInterface.available` is false. */
  readonly functions?: Readonly<Record<string, PageFunction>>;
  readonly fscommand?: (command: string, argument: string) => void;
}

/** Stands between a movie's scripts and the page round it. Only plain data passes through. */
export class Page implements Plugin {
  supplies: PageSupplies = {};
  /** What the movie offers by `ExternalInterface.addCallback`. */
  readonly callbacks = new Map<string, (...args: unknown[]) => unknown>();
  /** A movie that is not mounted has none. */
  screen: { fullScreen: boolean } | undefined;
  onFullScreen: ((isFull: boolean) => void) | undefined;

  get flashVars(): [name: string, text: string][] {
    return Object.entries(this.supplies.flashVars ?? {}).map(([name, text]) => [name, `${text}`]);
  }

  get isAvailable(): boolean {
    return this.supplies.functions !== undefined;
  }

  /** Null if the page has supplied no function of that very name. */
  call(name: string, args: readonly unknown[]): unknown {
    const { functions = {} } = this.supplies;
    return Object.hasOwn(functions, name) ? apart(() => functions[name]?.(...args)) : null;
  }

  command(name: string, argument: string): void {
    apart(() => this.supplies.fscommand?.(name, argument));
  }
}

/** As in Flash, a fault in the page's function is the page's, and the movie's script goes on. */
function apart(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    reportError(error);
    return null;
  }
}

export const page: Feature<Page> = { start: () => new Page() };
