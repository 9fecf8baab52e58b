/** One TypeScript file, which gathers its imports as its statements are made. */
import {
  type Identifier,
  type Statement,
  type TypeNode,
  identifier,
  typeNamed,
  withBlankLine,
} from './syntax';
import { print } from './typescript';

/** How the module `from` names the file `to` in an import. */
export function relativePath(from: string, to: string): string {
  const folders = from.split('/').slice(0, -1);
  const parts = to.split('/');
  while (folders.length > 0 && parts.length > 1 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return (folders.length > 0 ? '../'.repeat(folders.length) : './') + parts.join('/');
}

interface Imports {
  /** Whether each name is wanted only as a type. */
  readonly names: Map<string, boolean>;
  whole?: string;
  isNamespace?: boolean;
}

export class Module {
  /** Each is set off from the next by a blank line. */
  readonly statements: Statement[] = [];
  private readonly imports = new Map<string, Imports>();

  /** `path` is from the project's root, with no extension. */
  constructor(readonly path: string) {}

  /** `from` is a module of the project, or an entry point of the runtime. */
  import(name: string, from: string): Identifier {
    if (from !== this.path) this.importsFrom(from).names.set(name, false);
    return identifier(name);
  }

  importType(name: string, from: string): TypeNode {
    const names = from === this.path ? undefined : this.importsFrom(from).names;
    if (!names?.has(name)) names?.set(name, true);
    return typeNamed(name);
  }

  importAll(name: string, from: string): Identifier {
    Object.assign(this.importsFrom(from), { whole: name, isNamespace: true });
    return identifier(name);
  }

  importDefault(name: string, from: string): Identifier {
    this.importsFrom(from).whole = name;
    return identifier(name);
  }

  toString(): string {
    // First, since printing a type may import it.
    const body = this.statements.length > 0 ? print(this.statements.map(withBlankLine)) : '';
    const isRuntime = (from: string): boolean => from.startsWith('nine-stones');
    const declarations = [...this.imports].map(([from, { names, ...rest }]) => ({
      type: 'ImportDeclaration' as const,
      source: isRuntime(from) ? from : relativePath(this.path, from),
      names: [...names]
        .map(([name, isType]) => ({ name, isType }))
        .sort((a, b) => Number(b.isType) - Number(a.isType) || byName(a.name, b.name)),
      ...rest,
    }));
    declarations.sort(
      (a, b) =>
        Number(isRuntime(b.source)) - Number(isRuntime(a.source)) || byName(a.source, b.source),
    );
    return declarations.length > 0 ? `${print(declarations)}\n${body}` : body;
  }

  private importsFrom(from: string): Imports {
    const imports = this.imports.get(from) ?? { names: new Map() };
    this.imports.set(from, imports);
    return imports;
  }
}

/** Without regard to case, and alike in every locale. */
export function byName(a: string, b: string): number {
  const [one, other] = [a.toLowerCase(), b.toLowerCase()];
  return one === other ? (a < b ? -1 : 1) : one < other ? -1 : 1;
}
