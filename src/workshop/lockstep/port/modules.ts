// Runs inside the frame.
import { HAS_LOADER, loadSource } from '../../build/loaders';
import { MEDIA_FILE, mediaAddress } from '../../build/media';
import { toCommonJs } from './common-js';
import type { PortFiles, Stripped } from './messages';

type Exports = Record<string, unknown>;
type Content = string | Uint8Array | Stripped;
type ModuleBody = (exports: Exports, require: (name: string) => Exports) => void;

const SCRIPT = /\.[jt]s$/;
/** What `toCommonJs` makes of `import … from './file'`. */
const IMPORT = /\bvar _\w+ = require\((['"])(\.[^'"]*)\1\);/g;
/** Any mention of a file, as in `import('./file')`. */
const REQUIRE = /\brequire\((['"])(\.[^'"]*)\1\)/g;
const TURN_MS = 30;
const ENDINGS = ['', '.ts', '.js', '/index.ts', '/index.js'];

interface Compiled {
  readonly code: string;
  readonly body: ModuleBody;
}

/** A fault that already names its file. */
class ModuleError extends Error {}

/** Loads a project's TypeScript as a bundler would, with no build and no check of its types. */
export class Modules {
  private readonly loaded = new Map<string, Exports>();
  private readonly compiled = new Map<string, Compiled>();
  /** The files that loaders have asked for. */
  private readonly beside = new Map<string, Uint8Array>();

  /**
   * `packages` is all that can be imported from outside. `onRun` hears of each file first, and
   * `rewrite` may change its code.
   */
  constructor(
    private readonly files: Pick<PortFiles, 'get' | 'has'> & { keys(): Iterable<string> },
    private readonly packages: ReadonlyMap<string, object>,
    private readonly onRun: (path: string) => void,
    private readonly rewrite: (source: string, path: string) => string = (source) => source,
  ) {}

  get compiledPaths(): string[] {
    return [...this.compiled.keys()];
  }

  load(path: string): Exports {
    Array.from(this.steps(path));
    return this.loaded.get(path) ?? {};
  }

  /** As `load`, but it lets the thread go now and then: the page round the frame may share it. */
  async loadInTurns(path: string): Promise<Exports> {
    await inTurns(this.steps(path));
    return this.load(path);
  }

  /** Compiles a module and all that it could import, and runs none. Loading then makes no new code. */
  compileInTurns(path: string, onCompiled: () => void): Promise<void> {
    return inTurns(this.compileSteps(path), onCompiled);
  }

  private *compileSteps(path: string): Generator<void, void> {
    if (this.compiled.has(path) || !isCode(path)) return;
    const { code } = this.compile(path);
    yield;
    for (const imported of this.filesNamedIn(code, REQUIRE, path))
      yield* this.compileSteps(imported);
  }

  /** Runs a module after those that it imports. It may be left waiting at any step. */
  private *steps(path: string): Generator<void, void> {
    if (this.loaded.has(path)) return;
    const exports: Exports = {};
    // Before it runs, so that two files may import each other.
    this.loaded.set(path, exports);
    try {
      if (isCode(path)) yield* this.run(exports, path);
      else Object.assign(exports, assetOf(this.contentOf(path), path));
    } catch (error) {
      throw faultIn(path, error);
    }
    yield;
  }

  private *run(exports: Exports, path: string): Generator<void, void> {
    const { code, body } = this.compiled.get(path) ?? this.compile(path);
    yield;
    for (const imported of this.filesNamedIn(code, IMPORT, path)) yield* this.steps(imported);
    this.onRun(path);
    body(exports, (name) => this.require(name, path));
  }

  private compile(path: string): Compiled {
    try {
      const content = this.contentOf(path);
      const isStripped = typeof content === 'object' && 'commonJs' in content;
      const code = isStripped ? content.commonJs : toCommonJs(this.sourceOf(content, path));
      // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is this frame's job
      const body = new Function(
        'exports',
        'require',
        `${code}\n//# sourceURL=${encodeURI(path)}`,
      ) as ModuleBody;
      this.compiled.set(path, { code, body });
      return { code, body };
    } catch (error) {
      throw faultIn(path, error);
    }
  }

  private sourceOf(content: string | Uint8Array, path: string): string {
    if (SCRIPT.test(path)) return this.rewrite(textOf(content), path);
    const read = (relative: string): Uint8Array | undefined => {
      const other = resolve(relative, path);
      const found = this.files.get(other) as string | Uint8Array | undefined;
      if (found !== undefined && !this.beside.has(other)) this.beside.set(other, bytesOf(found));
      return this.beside.get(other);
    };
    const list = (relative: string): string[] => {
      const folder = resolve(`${relative.replace(/\/$/, '')}/`, path);
      const inside = [...this.files.keys()].filter((one) => one.startsWith(folder));
      return inside.map((one) => one.slice(folder.length)).filter((name) => !name.includes('/'));
    };
    return loadSource({ path, bytes: bytesOf(content), read, list }).code;
  }

  private contentOf(path: string): Content {
    const content = this.files.get(path);
    if (content === undefined) throw new Error('there is no such file');
    return content;
  }

  private filesNamedIn(code: string, pattern: RegExp, from: string): string[] {
    return [...code.matchAll(pattern)].flatMap(([, , name = '']) => this.find(name, from) ?? []);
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

function faultIn(path: string, error: unknown): ModuleError {
  if (error instanceof ModuleError) return error;
  return new ModuleError(`${path}: ${error instanceof Error ? error.message : String(error)}`);
}

async function inTurns(steps: Iterator<void>, onStep?: () => void): Promise<void> {
  for (let turnBegan = performance.now(); !steps.next().done;) {
    onStep?.();
    if (performance.now() - turnBegan < TURN_MS) continue;
    await nextTask();
    turnBegan = performance.now();
  }
}

function isCode(path: string): boolean {
  return SCRIPT.test(path) || HAS_LOADER.test(path);
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

function textOf(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : new TextDecoder().decode(content);
}

function assetOf(content: Content, path: string): Exports {
  const bytes = content as string | Uint8Array<ArrayBuffer>;
  if (MEDIA_FILE.test(path) && typeof bytes !== 'string') {
    return { __esModule: true, default: mediaAddress(path, bytes) };
  }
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
