// Runs inside the frame.
import { toCommonJs } from './common-js';
import type { PortFiles, Stripped } from './messages';

type Exports = Record<string, unknown>;
type Content = string | Uint8Array | Stripped;
type ModuleBody = (exports: Exports, require: (name: string) => Exports) => void;

const CODE = /\.[jt]s$/;
/** What `toCommonJs` makes of `import … from './file'`. */
const IMPORT = /\bvar _\w+ = require\((['"])(\.[^'"]*)\1\);/g;
const TURN_MS = 30;
const ENDINGS = ['', '.ts', '.js', '/index.ts', '/index.js'];

/** A fault that already names its file. */
class ModuleError extends Error {}

/** Loads a project's TypeScript as a bundler would, with no build and no check of its types. */
export class Modules {
  private readonly loaded = new Map<string, Exports>();

  /**
   * `packages` is all that can be imported from outside. `onRun` hears of each file first, and
   * `rewrite` may change its code.
   */
  constructor(
    private readonly files: PortFiles,
    private readonly packages: ReadonlyMap<string, object>,
    private readonly onRun: (path: string) => void,
    private readonly rewrite: (source: string, path: string) => string = (source) => source,
  ) {}

  load(path: string): Exports {
    Array.from(this.steps(path));
    return this.loaded.get(path) ?? {};
  }

  /** As `load`, but it lets the thread go now and then: the page round the frame may share it. */
  async loadInTurns(path: string): Promise<Exports> {
    let turnBegan = performance.now();
    for (const steps = this.steps(path); !steps.next().done;) {
      if (performance.now() - turnBegan < TURN_MS) continue;
      await nextTask();
      turnBegan = performance.now();
    }
    return this.load(path);
  }

  /** Runs a module after those that it imports. It may be left waiting at any step. */
  private *steps(path: string): Generator<void, void> {
    if (this.loaded.has(path)) return;
    const exports: Exports = {};
    // Before it runs, so that two files may import each other.
    this.loaded.set(path, exports);
    try {
      const content = this.files.get(path);
      if (content === undefined) throw new Error('there is no such file');
      if (CODE.test(path)) yield* this.run(exports, content, path);
      else Object.assign(exports, assetOf(content, path));
    } catch (error) {
      if (error instanceof ModuleError) throw error;
      throw new ModuleError(`${path}: ${error instanceof Error ? error.message : String(error)}`);
    }
    yield;
  }

  private *run(exports: Exports, content: Content, path: string): Generator<void, void> {
    const isStripped = typeof content === 'object' && 'commonJs' in content;
    const code = isStripped ? content.commonJs : toCommonJs(this.rewrite(textOf(content), path));
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is this frame's job
    const body = new Function(
      'exports',
      'require',
      `${code}\n//# sourceURL=${encodeURI(path)}`,
    ) as ModuleBody;
    yield;
    for (const [, , name = ''] of code.matchAll(IMPORT)) {
      const imported = this.find(name, path);
      if (imported !== undefined) yield* this.steps(imported);
    }
    this.onRun(path);
    body(exports, (name) => this.require(name, path));
  }

  private require(name: string, from: string): Exports {
    const found = this.packages.get(name);
    if (found) return found as Exports;
    if (!name.startsWith('.')) {
      throw new Error(
        `it imports "${name}", and only the project's own files and nine-stones can be played`,
      );
    }
    const path = this.find(name, from);
    if (path === undefined) throw new Error(`it imports "${name}", and there is no such file`);
    return this.load(path);
  }

  private find(name: string, from: string): string | undefined {
    const base = resolve(name, from);
    return ENDINGS.map((ending) => base + ending).find((one) => this.files.has(one));
  }
}

function textOf(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : new TextDecoder().decode(content);
}

function assetOf(content: Content, path: string): Exports {
  const bytes = content as string | Uint8Array<ArrayBuffer>;
  if (!path.endsWith('.json')) {
    return { __esModule: true, default: URL.createObjectURL(new Blob([bytes])) };
  }
  const parse = (): unknown => JSON.parse(textOf(bytes));
  return Object.assign({}, parse(), { __esModule: true, default: parse() });
}

/** Not a timer, which a browser slows down in a frame that is out of sight. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

function resolve(name: string, from: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of name.split('/')) {
    if (part === '..' && parts.length > 0) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
