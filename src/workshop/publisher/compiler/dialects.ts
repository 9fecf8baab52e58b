// What other versions of ActionScript, and Flash's editor, allow and this compiler does not.

const FLASH_4_OPERATORS: Readonly<Record<string, string>> = {
  not: '!',
  and: '&&',
  or: '||',
  add: '+',
  eq: '==',
  ne: '!=',
  lt: '<',
  gt: '>',
  le: '<=',
  ge: '>=',
  '<>': '!=',
};

/** Statements that start like a call, and go on with a block. */
export const BLOCK_STATEMENTS: readonly (readonly [names: RegExp, reason: string])[] = [
  [/^(on|onClipEvent)$/i, 'belongs on a button or a clip, not in a script: assign a handler'],
  [/^(tellTarget|ifFrameLoaded)$/i, 'is Flash 4 syntax, and is not supported'],
];

export function isFlash4Operator(word: string): boolean {
  return Object.hasOwn(FLASH_4_OPERATORS, word.toLowerCase());
}

/** Why a script stops parsing between these two texts, if another dialect is the reason. */
export function dialectAt(before: string, rest: string): string | undefined {
  const [, previous = ''] = /(?<![\w$.])([\w$]+)\s*$/.exec(before) ?? [];
  const [next = ''] =
    before.endsWith('<') && rest.startsWith('>') ? ['<>'] : (/^\w+/.exec(rest) ?? []);

  const operator = (/^not$/i.test(previous) ? previous : next).toLowerCase();
  if (isFlash4Operator(operator)) {
    return `${operator} is a Flash 4 operator: write ${FLASH_4_OPERATORS[operator]}`;
  }
  const [directive] = /^#(include|(end)?initclip)/.exec(rest) ?? [];
  if (directive === '#include') return '#include is not supported: paste the file in its place';
  if (directive) return `${directive} is not supported`;

  const [type] = /^:\s*[A-Za-z_*][\w.]*/.exec(rest) ?? [];
  if (type && /\bvar\s[^;]*$|\bfunction\b[^{;]*$/.test(before)) {
    return `type annotations are ActionScript 2: remove "${type}"`;
  }
  if (/^(class|interface|import|package|private|public|static|dynamic)$/.test(previous)) {
    return `${previous} is not part of ActionScript 1`;
  }
  const statement = before.split(/[{};]/).at(-1) ?? '';
  for (const [, name = ''] of statement.matchAll(/(?<![\w$.])(\w+)\s*\(/g)) {
    const [, reason] = BLOCK_STATEMENTS.find(([names]) => names.test(name)) ?? [];
    if (reason) return `${name}() ${reason}`;
  }
  return undefined;
}
