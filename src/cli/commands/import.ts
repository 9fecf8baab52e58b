import path from 'node:path';
import { ORIGIN_FILE, REPORT_FILE, RUNTIME_FOLDER, summaryOf } from '../../workshop/project';
import { importFile } from '../movie-file';
import { originText } from '../origin';
import { runtimeFiles } from '../runtime-copy';
import { print } from '../terminal';
import { checkIsEmpty, writeFolder } from '../write-folder';

export async function run(
  file: string,
  folder: string,
  { encoding }: { encoding?: string },
): Promise<void> {
  const runtime = runtimeFiles();
  checkIsEmpty(folder);
  const { files, report } = await importFile(file, encoding);
  const movie = file === '-' ? undefined : path.resolve(file);
  const all = new Map(files).set(ORIGIN_FILE, originText({ movie, encoding }));
  for (const [name, text] of runtime) all.set(`${RUNTIME_FOLDER}/${name}`, text);
  await writeFolder(folder, all);
  print(summaryOf(report));
  print(`Wrote ${folder}, with the whole report in ${REPORT_FILE}. To play it, run there:`);
  print('  npm install && npm start');
}
