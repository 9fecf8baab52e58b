/**
 * The mended port is the course's own source, in `port.txt`. `import` wrote it once. The faults, the
 * hints and every learner's saved project go by its lines, so it does not follow the importer.
 */
import type { ScriptListing } from '../../workshop/project/script-files';
import type { Sources } from './answer';

/** The files of a text in which each stands under a line `-- PATH --`. */
export function filesIn(archive: string): Sources {
  return new Map(sectionsOf(archive.replaceAll('\r\n', '\n'), /^-- (\S+) --\n/m));
}

/** For the inspector. In an `.as` file each script stands under a line `// NAME: WHERE`. */
export function scriptsIn(sources: Sources): Map<string, ScriptListing> {
  const scripts = new Map<string, ScriptListing>();
  for (const [path, text] of sources) {
    const file = path.replace(/\.as$/, '.scripts.ts');
    if (file === path || !sources.has(file)) continue;
    for (const [heading, actionScript] of sectionsOf(text, /^\/\/ (\w+: .*)\n/m)) {
      const [name = '', where = ''] = heading.split(': ');
      scripts.set(name, { where, file, actionScript: actionScript.trim() });
    }
  }
  return scripts;
}

/** What the heading's one group holds, and the text up to the next heading. */
function sectionsOf(text: string, heading: RegExp): [string, string][] {
  const [, ...pieces] = text.split(heading);
  return pieces.flatMap((piece, at) => (at % 2 ? [] : [[piece, pieces[at + 1] ?? '']]));
}
