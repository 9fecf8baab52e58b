import { messageOf } from '../../src/cli/input-error';
import { importMovie } from '../../src/workshop/project';
import { typeErrorsIn } from '../support/type-check';
import type { Choice } from './choice';
import { moviesIn } from './movies';

const LEAST_STRUCTURED = 0.99;
const ERRORS_SHOWN = 5;

/** Gives whether every movie imports and type-checks, and enough functions come back structured. */
export async function checkImports(folder: string, options: Choice): Promise<boolean> {
  const movies = moviesIn(folder, options);
  const totals = { imported: 0, typed: 0, functions: 0, structured: 0 };
  let slowest = { seconds: 0, name: '' };
  for (const [name, bytes] of movies) {
    try {
      const before = process.cpuUsage();
      const { files, report } = await importMovie(bytes);
      const seconds = process.cpuUsage(before).user / 1e6;
      if (seconds > slowest.seconds) slowest = { seconds, name: `${name}, ${bytes.length} bytes` };
      totals.imported++;
      totals.functions += report.functions.total;
      totals.structured += report.functions.structured;
      const errors = typeErrorsIn(files);
      if (errors.length === 0) totals.typed++;
      console.log(
        `${name}: ${seconds.toFixed(1)} s, ${report.functions.total} functions, ${errors.length} type errors`,
      );
      for (const error of errors.slice(0, ERRORS_SHOWN)) console.log(`${name}: ${error}`);
      const flaws = [...report.leftOut, ...report.warnings].filter(({ title }) =>
        title.startsWith('Functions'),
      );
      for (const { title, places } of flaws) console.log(`${name}: ${title}: ${places.join('; ')}`);
    } catch (error) {
      console.log(`${name}: ${messageOf(error)}`);
    }
  }
  console.log(
    `Of ${movies.length} distinct files, ${totals.imported} import and ${totals.typed} type-check.`,
  );
  console.log(`Of ${totals.functions} scripts and functions, ${totals.structured} are structured.`);
  console.log(
    `The slowest import took ${slowest.seconds.toFixed(1)} s of processor time: ${slowest.name}.`,
  );
  return (
    movies.length > 0 &&
    totals.typed === movies.length &&
    totals.structured >= LEAST_STRUCTURED * totals.functions
  );
}
