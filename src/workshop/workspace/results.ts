/** What became of each movie of a folder, as lines for a terminal and as CSV. */
import { csvText } from '../csv';
import { visible } from '../project/report';

export const RESULTS_FILE = 'titles.csv';

const RESULTS = ['whole', 'partly', 'not carried over', 'part', 'duplicate'] as const;

export interface Row {
  /** From the top of the folder. */
  readonly movie: string;
  readonly result: (typeof RESULTS)[number];
  readonly why: readonly string[];
  /** Its project, from the top of the workspace. */
  readonly project?: string;
}

export function lineOf({ movie, result, why }: Row): string {
  const reasons = why.length > 0 ? `: ${why.join('; ')}` : '';
  return visible(`${result.padEnd('not carried over'.length)}  ${movie}${reasons}`);
}

export function csvOf(rows: readonly Row[]): string {
  return csvText([
    ['movie', 'result', 'why', 'project'],
    ...rows.map(({ movie, result, why, project }) => [movie, result, why.join('; '), project]),
  ]);
}

/** Such as `3 whole, 1 partly`. */
export function tallyOf(rows: readonly Row[]): string {
  return RESULTS.flatMap((result) => {
    const { length } = rows.filter((row) => row.result === result);
    const isNoun = result === 'part' || result === 'duplicate';
    return length === 0 ? [] : `${length} ${result}${isNoun && length > 1 ? 's' : ''}`;
  }).join(', ');
}
