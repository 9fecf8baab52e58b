/** Makes a project's code tell which parts of it run. Its lines stay where they were. */
import { type AnyNode, type Statement, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import { transform } from 'sucrase';
import { type CodeMap, LOOP_PASS, PROBE_CALL, type Probe } from './code-map';
import { hashOfText } from './hash';

/** Lines of code that may hold the number of a key. */
const ABOUT_KEYS = /^.*(getCode|getAscii|\bcase\b|key).*$/gim;
const MOST_OPENING = 300;

/** Probes a project's files one by one, and is the map of all that it has probed. */
export class Prober implements CodeMap {
  readonly probes: Probe[] = [];
  readonly keyCodes: number[] = [];
  hearsKeys = false;

  /** A file of the project, as it must be run. */
  probed(source: string, file: string): string {
    const hearsKeys = /onKey(Down|Up)|getCode|getAscii|keyCode/i.test(source);
    const lines = hearsKeys ? source.match(ABOUT_KEYS) : undefined;
    for (const code of lines?.join().match(/\b\d{1,3}\b/g) ?? [])
      if (!this.keyCodes.includes(Number(code))) this.keyCodes.push(Number(code));
    for (const [, letter = ''] of source.matchAll(/\bKeyboard\.([A-Z])\b/g))
      if (!this.keyCodes.includes(letter.charCodeAt(0))) this.keyCodes.push(letter.charCodeAt(0));
    // Files come in any order, and a seed must give one play.
    this.keyCodes.sort((a, b) => a - b);
    this.hearsKeys ||= hearsKeys;
    return withProbes(source, (probe) => this.probes.push({ ...probe, file }) - 1);
  }
}

/** `add` gives each probe its number. Code that does not parse is left for its loader to refuse. */
export function withProbes(
  typeScript: string,
  add: (probe: Omit<Probe, 'file'>) => number,
): string {
  // Most of a project is data.
  if (!/\bfunction\b|\bclass\b|=>/.test(typeScript)) return typeScript;
  let code: string;
  let program: AnyNode;
  try {
    ({ code } = transform(typeScript, { transforms: ['typescript'], disableESTransforms: true }));
    program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch {
    return typeScript;
  }

  const insertions: [at: number, text: string][] = [];
  const call = (kind: Probe['kind'], { loc }: AnyNode, facts?: Partial<Probe>): string =>
    `${PROBE_CALL}(${add({ kind, line: loc?.start.line ?? 1, lastLine: loc?.end.line ?? 1, ...facts })});`;
  const branch = (body: Statement | null | undefined): void => {
    if (body) insertions.push([body.start, `{${call('branch', body)}`], [body.end, '}']);
  };
  const loop = ({ body }: { body: Statement }): void =>
    void insertions.push([body.start, `{${PROBE_CALL}(${LOOP_PASS});`], [body.end, '}']);
  // The walk meets a function after those inside it.
  const outermost: { start: number; end: number }[] = [];
  const ownTextOf = ({ start, end }: (typeof outermost)[number]): string => {
    const inner = outermost.splice(outermost.findLastIndex((one) => one.start < start) + 1);
    outermost.push({ start, end });
    const pieces = [...inner, { start: end }].map((next, at) =>
      code.slice(inner[at - 1]?.end ?? start, next.start),
    );
    return pieces.join('').replace(/\s+/g, '');
  };
  /** A constructor gives the fields their first values, so an edit to one is an edit to it. */
  const fieldsOf = (owner: AnyNode | undefined): string =>
    (owner?.type === 'ClassBody' ? owner.body : [])
      .filter(({ type }) => type === 'PropertyDefinition')
      .map(({ start, end }) => code.slice(start, end).replace(/\s+/g, ''))
      .join('');
  ancestor(program, {
    Function(node, _, ancestors) {
      if (node.body.type !== 'BlockStatement') return;
      const isAtTop = ancestors.slice(1, -1).every(({ type }) => type.startsWith('Export'));
      const { key } = ancestors.at(-2) as { key?: { name?: string } };
      const fields = key?.name === 'constructor' ? fieldsOf(ancestors.at(-3)) : '';
      const facts: Partial<Probe> = {
        [isAtTop ? 'name' : 'innerName']: node.id?.name ?? key?.name,
        digest: hashOfText(ownTextOf(node) + fields),
        ...(isAtTop && { opening: code.slice(node.body.start, node.end).slice(0, MOST_OPENING) }),
      };
      insertions.push([node.body.start + 1, call('function', node as AnyNode, facts)]);
    },
    ForStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    IfStatement: ({ consequent, alternate }) => [consequent, alternate].forEach(branch),
    SwitchStatement({ cases }) {
      for (const one of cases) {
        const [first] = one.consequent;
        if (first) insertions.push([first.start, call('branch', one)]);
      }
    },
  });

  // Where two meet, a brace that ends one statement comes before the start of the next.
  insertions.sort(([a, one], [b, other]) => a - b || Number(other === '}') - Number(one === '}'));
  const pieces = insertions.map(
    ([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0);
}
