// Runs inside the frame.
import { transform } from 'sucrase';
import type { ProjectFiles } from './messages';

type Exports = Record<string, unknown>;
type ModuleBody = (exports: Exports, require: (name: string) => Exports) => void;

const CODE = /\.[jt]s$/;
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
    private readonly files: ProjectFiles,
    private readonly packages: ReadonlyMap<string, object>,
    private readonly onRun: (path: string) => void,
    private readonly rewrite: (source: string, path: string) => string = (source) => source,
  ) {}

  load(path: string): Exports {
    const known = this.loaded.get(path);
    if (known) return known;
    const exports: Exports = {};
    // Before it runs, so that two files may import each other.
    this.loaded.set(path, exports);
    try {
      this.fill(exports, path);
    } catch (error) {
      if (error instanceof ModuleError) throw error;
      throw new ModuleError(`${path}: ${error instanceof Error ? error.message : String(error)}`);
    }
    return exports;
  }

  private fill(exports: Exports, path: string): void {
    const content = this.files.get(path);
    if (content === undefined) throw new Error('there is no such file');
    const text = (): string =>
      typeof content === 'string' ? content : new TextDecoder().decode(content);
    if (CODE.test(path)) {
      const body = compile(this.rewrite(text(), path), path);
      this.onRun(path);
      body(exports, (name) => this.require(name, path));
    } else if (path.endsWith('.json')) {
      Object.assign(exports, JSON.parse(text()), {
        __esModule: true,
        default: JSON.parse(text()) as unknown,
      });
    } else {
      const url = URL.createObjectURL(new Blob([content as BlobPart]));
      Object.assign(exports, { __esModule: true, default: url });
    }
  }

  private require(name: string, from: string): Exports {
    const found = this.packages.get(name);
    if (found) return found as Exports;
    if (!name.startsWith('.')) {
      throw new Error(
        `it imports "${name}", and only the project's own files and nine-stones can be played`,
      );
    }
    const base = resolve(name, from);
    const path = ENDINGS.map((ending) => base + ending).find((one) => this.files.has(one));
    if (path === undefined) throw new Error(`it imports "${name}", and there is no such file`);
    return this.load(path);
  }
}

function compile(source: string, path: string): ModuleBody {
  const { code } = transform(source, {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
  });
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is this frame's job
  return new Function(
    'exports',
    'require',
    `${code}\n//# sourceURL=${encodeURI(path)}`,
  ) as ModuleBody;
}

function resolve(name: string, from: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of name.split('/')) {
    if (part === '..' && parts.length > 0) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
