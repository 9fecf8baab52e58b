import type { Plugin } from 'prettier';
import * as estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';
import { type Syntax, node } from './syntax';

/**
 * Prettier keeps the line breaks that it finds after a node in the source, and there is no source.
 * So it is given this one, and a node's range says which kind of break follows it.
 */
const SOURCE = 'x\nx\n\nx';
const BEFORE_LINE_BREAK = [0, 1];
const BEFORE_BLANK_LINE = [0, 3];

export function withBlankLine(statement: Syntax): Syntax {
  return { ...statement, range: BEFORE_BLANK_LINE };
}

export function withComment(statement: Syntax, text: string): Syntax {
  const shown = text
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')
    .replaceAll('*/', '* /')
    .replaceAll('@', '(at)');
  const comment = { type: 'Block', value: `* ${shown} `, leading: true, range: BEFORE_LINE_BREAK };
  return { ...statement, comments: [comment] };
}

export function print(body: readonly Syntax[]): Promise<string> {
  const rangeOf = (syntax: unknown): number[] => (syntax as { range: number[] }).range;
  const given: Plugin = {
    parsers: {
      typescript: {
        astFormat: 'estree',
        parse: () => node('Program', { body, sourceType: 'module' }),
        locStart: (syntax) => rangeOf(syntax)[0] ?? 0,
        locEnd: (syntax) => rangeOf(syntax)[1] ?? 0,
      },
    },
  };
  const plugins = [estree as Plugin, given];
  return format(SOURCE, { parser: 'typescript', plugins, singleQuote: true, printWidth: 100 });
}
