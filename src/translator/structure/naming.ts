/** A compiler forgets the names of the variables that it keeps in registers. This guesses at some. */
import type { Body, Expression, Local, Node, Parameter } from '../tree';
import { textOf, walk } from '../walk';

const COUNTERS = ['i', 'j', 'k', 'm', 'n'];
const MAKERS = new Map([
  ['attachMovie', 'clip'],
  ['createEmptyMovieClip', 'clip'],
  ['duplicateMovieClip', 'clip'],
  ['createTextField', 'field'],
  ['Array', 'list'],
]);
/** What Flash's reference calls the arguments of its commonest methods. */
const PARAMETERS = new Map(
  Object.entries({
    attachMovie: ['symbol', 'name', 'depth', 'init'],
    createEmptyMovieClip: ['name', 'depth'],
    duplicateMovieClip: ['name', 'depth'],
    swapDepths: ['depth'],
    gotoAndPlay: ['frame'],
    gotoAndStop: ['frame'],
    hitTest: ['x', 'y'],
    moveTo: ['x', 'y'],
    lineTo: ['x', 'y'],
    localToGlobal: ['point'],
    globalToLocal: ['point'],
    setRGB: ['color'],
    setVolume: ['volume'],
    atan2: ['dy', 'dx'],
    sin: ['angle'],
    cos: ['angle'],
    splice: ['index'],
    charAt: ['index'],
    push: ['item'],
  }),
);
/** Names that would say nothing of a variable, or mislead. */
const VAGUE = /^(arguments|super|Object|undefined|NaN|Infinity)$/;

/** Renames each local after its part in a loop, what it is first given, or else where it is put. */
export function nameLocals(body: Body, parameters: readonly Parameter[]): void {
  if (body.locals.length === 0) return;
  const taken = new Set([...body.locals, ...parameters.map(({ name, local }) => local ?? name)]);
  const wishes = new Map<string, readonly string[]>();
  const uses = new Set<Local>();
  const wish = (target: Expression, ...names: (string | undefined)[]): void => {
    if (target.kind !== 'local' || wishes.get(target.name)?.length) return;
    wishes.set(
      target.name,
      names.filter((name) => name !== undefined),
    );
  };
  const destinations: [value: Expression, name: string | undefined][] = [];
  walk({ kind: 'script', ...body }, (node) => {
    for (const destination of destinationsIn(node)) destinations.push(destination);
    if (node.kind === 'local') uses.add(node);
    if (node.kind === 'variable') taken.add(textOf(node.name) ?? '');
    if (node.kind === 'call' || node.kind === 'new') taken.add(textOf(node.name) ?? '');
    if (node.kind === 'assign') wish(node.target, nameFor(node.value));
    if (node.kind === 'forIn') wish(node.key, 'key');
    if (node.kind === 'try' && node.handler) wish(node.handler.caught, 'error');
    const [update] = node.kind === 'loop' ? node.update : [];
    if (update?.kind === 'assign') wish(update.target, ...COUNTERS);
    return node.kind !== 'function';
  });

  for (const [value, name] of destinations) wish(value, plain(name));

  const unnamed = new Set(body.locals);
  const renamed = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const [old, names] of wishes) {
    const [first] = names;
    if (!first || !unnamed.has(old)) continue;
    let name = names.find((each) => !taken.has(each)) ?? first;
    while (taken.has(name)) {
      counts.set(first, (counts.get(first) ?? 1) + 1);
      name = `${first}${counts.get(first)}`;
    }
    taken.add(name);
    renamed.set(old, name);
  }
  for (const use of uses) use.name = renamed.get(use.name) ?? use.name;
  body.locals = body.locals.map((name) => renamed.get(name) ?? name);
}

/** The values that a node stores or passes on, and what each is called there. */
function destinationsIn(node: Node): [value: Expression, name: string | undefined][] {
  if (node.kind === 'return') return [[node.value, 'result']];
  if (node.kind === 'object') return node.entries.map(({ name, value }) => [value, textOf(name)]);
  if (node.kind === 'member') return [[node.name, 'index']];
  const names = node.kind === 'callMethod' ? PARAMETERS.get(textOf(node.name) ?? '') : undefined;
  if (node.kind === 'callMethod' && names)
    return node.args.length === 1 && names[0] === 'x'
      ? []
      : node.args.map((arg, index) => [arg, names[index]]);
  if (node.kind !== 'assign') return [];
  const { target, value } = node;
  return target.kind === 'member' || target.kind === 'variable'
    ? [[value, textOf(target.name)]]
    : [];
}

function nameFor(value: Expression): string | undefined {
  switch (value.kind) {
    case 'array':
      return 'list';
    case 'preloaded':
      return plain(value.name);
    case 'variable':
    case 'member': {
      const name = textOf(value.name);
      return name === undefined && value.kind === 'member' ? 'item' : plain(name);
    }
    case 'call':
    case 'callMethod':
    case 'new':
    case 'newMethod': {
      const name = textOf(value.name) ?? '';
      const made = value.kind.startsWith('new')
        ? name
        : /^(?:get|create|make)([A-Z].*)/.exec(name)?.[1];
      return MAKERS.get(name) ?? plain(made ?? /^(sin|cos|tan)$/.exec(name)?.[0]);
    }
    default:
      return undefined;
  }
}

function plain(name: string | undefined): string | undefined {
  if (name === 'this') return 'self';
  const word = /^_*([a-z]\w{0,30})$/i.exec(name ?? '')?.[1];
  if (!word || VAGUE.test(word)) return undefined;
  return word.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
}
