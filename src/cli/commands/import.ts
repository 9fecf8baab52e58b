import { stat } from 'node:fs/promises';
import path from 'node:path';
import { ORIGIN_FILE, REPORT_FILE, summaryOf } from '../../workshop/project';
import { importFile } from '../movie-file';
import { originText } from '../origin';
import { vendoredRuntime } from '../runtime-copy';
import { print } from '../terminal';
import { checkIsEmpty, writeFolder } from '../write-folder';

export async function run(
  file: string,
  folder: string,
  { encoding }: { encoding?: string },
): Promise<void> {
  const found = file === '-' ? undefined : await stat(file).catch(() => undefined);
  if (found?.isDirectory())
    return (await import('../workspace')).importFolder(file, folder, encoding);
  const runtime = vendoredRuntime();
  checkIsEmpty(folder);
  const { files, report } = await importFile(file, encoding);
  const movie = file === '-' ? undefined : path.resolve(file);
  const all = new Map([...files, ...runtime]).set(ORIGIN_FILE, originText({ movie, encoding }));
  await writeFolder(folder, all);
  print(summaryOf(report));
  print(`Wrote ${folder}, with the whole report in ${REPORT_FILE}. To play it, run there:`);
  print('  npm install && npm start');
}
