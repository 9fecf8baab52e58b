/** Makes a project's code tell which parts of it run. Its lines stay where they were. */
import { type AnyNode, type Statement, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import { transform } from 'sucrase';

export interface Probe {
  readonly kind: 'function' | 'branch';
  readonly line: number;
  readonly lastLine: number;
  /** Of a function that is declared at the top of its file, as scripts are. */
  readonly name?: string;
  /** Of any other function that has one, such as `onEnterFrame`. */
  readonly innerName?: string;
}

/** The global function that probed code calls, with the probe's number. */
export const PROBE_CALL = 'nineStonesReached';

/** `add` gives each probe its number. Code that does not parse is left for its loader to refuse. */
export function withProbes(typeScript: string, add: (probe: Probe) => number): string {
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
  const call = (kind: Probe['kind'], { loc }: AnyNode, names?: Partial<Probe>): string =>
    `${PROBE_CALL}(${add({ kind, line: loc?.start.line ?? 1, lastLine: loc?.end.line ?? 1, ...names })});`;
  const branch = (body: Statement | null | undefined): void => {
    if (body) insertions.push([body.start, `{${call('branch', body)}`], [body.end, '}']);
  };
  ancestor(program, {
    Function(node, _, ancestors) {
      if (node.body.type !== 'BlockStatement') return;
      const isAtTop = ancestors.slice(1, -1).every(({ type }) => type.startsWith('Export'));
      const names = { [isAtTop ? 'name' : 'innerName']: node.id?.name };
      insertions.push([node.body.start + 1, call('function', node as AnyNode, names)]);
    },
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
