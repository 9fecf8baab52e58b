export type Row = string[];
/** Its first row is its head. */
export type Table = Row[];

/** What a part of the benchmark has found. */
export interface Findings {
  tables: Table[];
  targets: Row[];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[values.length >> 1] + sorted[(values.length - 1) >> 1]) / 2;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const figure = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
export const spread = (values: number[]) =>
  `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;

const target = (name, wanted, value, isMet) => [name, wanted, figure(value), isMet ? 'yes' : 'no'];
export const atLeast = (name, value, goal) => target(name, `≥ ${goal}`, value, value >= goal);
export const atMost = (name, value, goal) => target(name, `≤ ${goal}`, value, value <= goal);

/** As Markdown, with its columns lined up as in the docs. */
export function written(table: Table): string {
  const widths = table[0].map((_, at) => Math.max(3, ...table.map((row) => row[at]?.length ?? 0)));
  const line = (row: Row) =>
    `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`;
  return [table[0], widths.map((width) => '-'.repeat(width)), ...table.slice(1)]
    .map(line)
    .join('\n');
}
