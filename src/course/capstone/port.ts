/**
 * The mended port is the course's own source, in `port.txt`. `import` wrote it once. The faults, the
 * hints and every learner's saved project go by its lines, so it does not follow the importer.
 */
import { sectionsOf } from '../../workshop/sections';
import type { Sources } from './answer';

/** The files of a text in which each stands under a line `-- PATH --`. */
export function filesIn(archive: string): Sources {
  return new Map(sectionsOf(archive.replaceAll('\r\n', '\n'), /^-- (\S+) --\n/m));
}
