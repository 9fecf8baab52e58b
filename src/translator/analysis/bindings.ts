/** Binds each name that is a function's own variable, or a register, to that variable. */
import type { Expression, FunctionLiteral, Node, Script } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { isPath } from './name-index';

/** A parameter, a `var` of a function, or a register. */
export interface Binding {
  readonly name: string;
  readonly frame: Frame;
  readonly isRegister: boolean;
  isParameter: boolean;
  /** `with`, `eval` or a path may look for it by name, so it lives in the function's `localScope`. */
  isExposed: boolean;
  isCaptured: boolean;
}

/** The variables of a script or a function. */
export interface Frame {
  readonly body: Script | FunctionLiteral;
  /** What it closes over. In SWF 5 a function closes over nothing. */
  readonly outer: Frame | undefined;
  readonly variables: Map<string, Binding>;
  readonly registers: Map<string, Binding>;
  /** Of two parameters with one name only the last has the variable. */
  readonly parameters: (Binding | undefined)[];
  /** It declares variables whose names are computed. */
  isOpen: boolean;
}

/** The expression that names the variable which a node uses, if it uses one. */
export function variableIn(node: Node): Expression | undefined {
  switch (node.kind) {
    case 'variable':
    case 'call':
    case 'new':
    case 'var':
      return node.name;
    case 'functionDeclaration':
      return { kind: 'literal', value: node.name };
    default:
      return undefined;
  }
}

/** Whether statements change the target by a bare action, apart from those in a scope of their own. */
export function setsTarget(body: readonly Node[]): boolean {
  let found = false;
  for (const statement of body) {
    walk(statement, (node) => {
      found ||= node.kind === 'command' && node.name === 'setTarget';
      return node.kind !== 'function' && node.kind !== 'with' && node.kind !== 'expression';
    });
  }
  return found;
}

export class Bindings {
  private readonly frames = new Map<Node, Frame>();
  private readonly found = new Map<Node, Binding>();

  constructor(
    private readonly version: number,
    scripts: readonly Script[],
  ) {
    for (const script of scripts) this.enter(script, undefined);
  }

  of(node: Node): Binding | undefined {
    return this.found.get(node);
  }

  frameOf(body: Script | FunctionLiteral): Frame {
    return this.frames.get(body) as Frame;
  }

  private enter(body: Script | FunctionLiteral, around: Frame | undefined): void {
    const frame: Frame = {
      body,
      outer: this.version >= 6 ? around : undefined,
      variables: new Map(),
      registers: new Map(),
      parameters: [],
      isOpen: false,
    };
    this.frames.set(body, frame);
    if (body.kind === 'function') declare(frame, body);
    for (const statement of body.body) this.visit(statement, frame);
  }

  private visit(node: Node, frame: Frame): void {
    if (node.kind === 'function') return this.enter(node, frame);
    if (node.kind === 'local') this.found.set(node, bindingIn(frame, node.name, true));
    const written = variableIn(node);
    const name = written && textOf(written);
    for (
      let holder: Frame | undefined = frame;
      holder && name !== undefined;
      holder = holder.outer
    ) {
      const binding = holder.variables.get(name);
      if (!binding) continue;
      this.found.set(node, binding);
      binding.isCaptured ||= holder !== frame;
      break;
    }
    for (const child of childrenOf(node)) this.visit(child, frame);
    const deleted = node.kind === 'delete' ? this.found.get(node.target) : undefined;
    if (deleted) deleted.isExposed = true;
  }
}

function declare(frame: Frame, body: FunctionLiteral): void {
  const all = body.parameters.map(({ name, local }) =>
    bindingIn(frame, local ?? name, local !== undefined),
  );
  all.forEach((binding, index) => {
    binding.isParameter = true;
    frame.parameters.push(all.lastIndexOf(binding) === index ? binding : undefined);
  });
  walk(body, (node) => {
    const declared = node.kind === 'forIn' && node.declares ? node.key : node;
    const isDeclaration =
      declared !== node || node.kind === 'var' || node.kind === 'functionDeclaration';
    const written = isDeclaration ? variableIn(declared) : undefined;
    const name = written && textOf(written);
    if (name !== undefined && !isPath(name)) bindingIn(frame, name, false);
    else if (written) frame.isOpen = true;
    return node === body || node.kind !== 'function';
  });
}

function bindingIn(frame: Frame, name: string, isRegister: boolean): Binding {
  const bindings = isRegister ? frame.registers : frame.variables;
  const binding = bindings.get(name) ?? {
    name,
    frame,
    isRegister,
    isParameter: false,
    isExposed: false,
    isCaptured: false,
  };
  bindings.set(name, binding);
  return binding;
}
