/** Works out what each name in a script refers to: a function's own variable, or something further out. */
import type { Expression, FunctionLiteral, Node, Script } from '../tree';
import { childrenOf, textOf, walk } from '../walk';
import { MEMBERS } from './flash-names';
import { type Survey, isPath, prefixOf } from './survey';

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
  /** It declares variables whose names are computed. */
  isOpen: boolean;
}

interface Site {
  readonly frame: Frame;
  /** The frames in which a `with` block lies between here and the frame's variables. */
  readonly withs: ReadonlySet<Frame>;
  readonly isRetargeted: boolean;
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
  readonly frames = new Map<Node, Frame>();
  /** Names that are set as variables of some timeline. */
  readonly timelineVariables = new Set<string>();
  /** The nodes whose names are looked up through `with` or `tellTarget`. */
  readonly indirect = new Set<Node>();
  /** The nodes whose binding a `with` object may hide. */
  readonly hidable = new Set<Node>();

  private readonly found = new Map<Node, Binding>();
  private readonly insideWith: [Node, Binding][] = [];

  constructor(
    private readonly survey: Survey,
    scripts: readonly Script[],
  ) {
    for (const script of scripts) this.enter(script, undefined);
    for (const [node, binding] of this.insideWith) {
      if (!this.mayBeMember(binding.name)) continue;
      binding.isExposed = true;
      this.hidable.add(node);
    }
  }

  of(node: Node): Binding | undefined {
    return this.found.get(node);
  }

  /** Whether some object of the movie may have a member of this name. */
  mayBeMember(name: string): boolean {
    const { members, instances } = this.survey;
    return [members, instances, this.timelineVariables, MEMBERS].some((names) => names.has(name));
  }

  private enter(body: Script | FunctionLiteral, site: Site | undefined): void {
    const around = this.survey.version >= 6 ? site : undefined;
    const frame: Frame = {
      body,
      outer: around?.frame,
      variables: new Map(),
      registers: new Map(),
      isOpen: false,
    };
    this.frames.set(body, frame);
    if (body.kind === 'function') this.declare(frame, body);
    const isRetargeted = (around?.isRetargeted ?? false) || setsTarget(body.body);
    const inner = { frame, withs: around?.withs ?? new Set<Frame>(), isRetargeted };
    for (const statement of body.body) this.visit(statement, inner);
  }

  private declare(frame: Frame, body: FunctionLiteral): void {
    for (const { name, local } of body.parameters) {
      bindingIn(frame, local ?? this.survey.spell(name), local !== undefined).isParameter = true;
    }
    walk(body, (node) => {
      const declared = node.kind === 'forIn' && node.declares ? node.key : node;
      const isDeclaration =
        declared !== node || node.kind === 'var' || node.kind === 'functionDeclaration';
      const written = isDeclaration ? variableIn(declared) : undefined;
      const name = written && this.survey.nameOf(written);
      if (name !== undefined && !isPath(name)) bindingIn(frame, name, false);
      else if (written) frame.isOpen = true;
      return node === body || node.kind !== 'function';
    });
  }

  private visit(node: Node, site: Site): void {
    if (node.kind === 'function') return this.enter(node, site);
    if (node.kind === 'local') this.found.set(node, bindingIn(site.frame, node.name, true));
    const written = variableIn(node);
    if (written) this.resolve(node, written, site);

    let inner = site;
    if (node.kind === 'tellTarget') inner = { ...site, isRetargeted: true };
    if (node.kind === 'with') {
      const withs = new Set(site.withs);
      for (let frame: Frame | undefined = site.frame; frame; frame = frame.outer) withs.add(frame);
      inner = { ...site, withs };
    }
    childrenOf(node).forEach((child, index) => this.visit(child, index === 0 ? site : inner));

    const target =
      node.kind === 'assign' || node.kind === 'postfix'
        ? node.target
        : node.kind === 'forIn'
          ? node.key
          : node;
    const isSet = target !== node || node.kind === 'var' || node.kind === 'functionDeclaration';
    const name = isSet && !this.found.has(target) ? variableIn(target) : undefined;
    const text = name && textOf(name);
    if (text !== undefined)
      this.timelineVariables.add(this.survey.spell(text.split(/[:.]/).at(-1) ?? ''));
    if (node.kind === 'delete') this.expose(this.found.get(node.target));
  }

  private resolve(node: Node, written: Expression, site: Site): void {
    const name = this.survey.nameOf(written);
    let isBehindOpenFrame = false;
    for (let frame: Frame | undefined = site.frame; frame; frame = frame.outer) {
      const binding = name === undefined ? undefined : frame.variables.get(name);
      if (binding) {
        this.found.set(node, binding);
        binding.isCaptured ||= frame !== site.frame;
        if (site.withs.has(frame)) this.insideWith.push([node, binding]);
        return;
      }
      isBehindOpenFrame ||= frame.isOpen;
      if (name === undefined || isPath(name)) this.exposeMatches(frame, prefixOf(written));
    }
    if (site.withs.size > 0 || site.isRetargeted || isBehindOpenFrame) this.indirect.add(node);
  }

  /** Exposes the variables with which a name or a path that starts so could begin. */
  private exposeMatches(frame: Frame, prefix: string): void {
    const [first = ''] = prefix.toLowerCase().split(/[/:.]/);
    for (const [name, binding] of frame.variables) {
      const lower = name.toLowerCase();
      if (isPath(prefix) ? lower === first : lower.startsWith(first)) this.expose(binding);
    }
  }

  private expose(binding: Binding | undefined): void {
    if (binding) binding.isExposed = true;
  }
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
