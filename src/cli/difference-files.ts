/**
 * The two files that `verify` leaves at a difference. It replaces only what it wrote itself, and what
 * nobody has changed since: a report's last line holds a digest of the report, and one of its input.
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { isSameFile, writeWhole } from './write-file';

export interface DifferenceFiles {
  readonly reportFile: string;
  readonly inputFile: string;
  /** That input file is the one being played. It must not be lost by its own replay. */
  readonly isReplay: boolean;
}

const STAMP = /<!-- nine-stones verify (\w+) (\w+) -->\n$/;

/** `TITLE-difference`, or that with the first number that costs nobody a file. */
export async function differenceFiles(title: string, played?: string): Promise<DifferenceFiles> {
  for (let number = 1; ; number++) {
    const stem = `${title}-difference${number > 1 ? `-${number}` : ''}`;
    const [reportFile, inputFile] = [`${stem}.html`, `${stem}.json`];
    const isReplay = played !== undefined && (await isSameFile(played, inputFile));
    const report = textIn(reportFile);
    const [, ofReport, ofInput] = STAMP.exec(report) ?? [];
    const isReportFree =
      !existsSync(reportFile) || ofReport === digestOf(report.replace(STAMP, ''));
    const isInputFree = !existsSync(inputFile) || ofInput === digestOf(textIn(inputFile));
    if (isReportFree && (isInputFree || isReplay)) return { reportFile, inputFile, isReplay };
  }
}

export async function writeDifference(
  { reportFile, inputFile, isReplay }: DifferenceFiles,
  report: string,
  input: string,
): Promise<void> {
  if (!isReplay) await writeWhole(inputFile, Buffer.from(input), 'saved input');
  const stamp = `<!-- nine-stones verify ${digestOf(report)} ${digestOf(input)} -->\n`;
  await writeWhole(reportFile, Buffer.from(report + stamp), 'report');
}

function textIn(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : '';
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
