import { existsSync } from 'node:fs';
import path from 'node:path';
import { ORIGIN_FILE, REPORT_FILE, RUNTIME_FOLDER, summaryOf } from '../../workshop/project';
import { InputError } from '../input-error';
import { importFile } from '../movie-file';
import { checkIsEmpty, writeFolder } from '../write-folder';

/** The build puts the runtime's package beside the command's own folder. */
const RUNTIME = path.join(__dirname, '..', 'lib');

export async function run(
  file: string,
  folder: string,
  options: { encoding?: string },
): Promise<void> {
  if (!existsSync(RUNTIME)) throw new InputError('the runtime is not built: run npm run build');
  checkIsEmpty(folder);
  const { files, report } = await importFile(file, options.encoding);
  const origin = { command: process.argv[1], movie: file === '-' ? undefined : path.resolve(file) };
  const withOrigin = new Map(files).set(ORIGIN_FILE, JSON.stringify(origin));
  writeFolder(folder, withOrigin, new Map([[RUNTIME_FOLDER, RUNTIME]]));
  console.log(summaryOf(report));
  console.log(`Wrote ${folder}, with the whole report in ${REPORT_FILE}. To play it, run there:`);
  console.log('  npm install && npm start');
}
