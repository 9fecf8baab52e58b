/** A project's page, and the script that puts the movie on it. */
import type { Stage } from '../../runtime/symbols/symbol';
import { DATA_FOLDER } from './layout';
import { visible } from './report';
import type { Files } from './symbol-files';

export function writePageFiles(name: string, stage: Stage, files: Files, loads: boolean): void {
  files.set('src/index.html', page(name, stage));
  files.set('src/index.ts', entry(loads));
  if (loads) files.set('src/files.ts', DATA_FILES);
  // The build needs the folder, and git keeps none that is empty.
  if (loads) files.set(`${DATA_FOLDER}.gitkeep`, '');
}

export function inHtml(text: string): string {
  return visible(text).replace(/[&<>$%]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function page(name: string, { background }: Stage): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <!-- No string can become code here, whatever the movie's scripts get hold of. -->
    <meta http-equiv="Content-Security-Policy" content="script-src 'self' file:; object-src 'none'; base-uri 'none'" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${inHtml(name)}</title>
    <style>
      body {
        margin: 0;
        background: ${background};
      }
      main {
        position: fixed;
        inset: 0;
      }
    </style>
  </head>
  <body>
    <main></main>
  </body>
</html>
`;
}

function entry(loads: boolean): string {
  const [imports, preparation, played] = loads
    ? [
        `import { withFiles } from 'nine-stones/features';
import { movie } from '../stage/movie';
import { files } from './files';`,
        `// Any other request fails as it would offline. A third argument can answer it: ({ url, body }) => 'saved=1'.
const title = withFiles(movie, files);
`,
        'title',
      ]
    : [`import { movie } from '../stage/movie';`, '', 'movie'];
  return `import { Movie, Player } from 'nine-stones';
${imports}

const host = document.querySelector('main');
if (!host) throw new Error('The page has no <main> to play the movie in');

${preparation}new Player(host, new Movie(${played}, { listeners: { trace: console.log, error: console.error } }));
`;
}

const DATA_FILES = `/// <reference types="webpack/module" />
import type { Files } from 'nine-stones/features';

// The build makes a script of each, since a page that is opened from a disk can fetch nothing else.
const folder = import.meta.webpackContext('../${DATA_FOLDER}?bytes', { mode: 'lazy', regExp: /^\\.\\// });

/** All that is in ${DATA_FOLDER}. Each is fetched when the movie asks for it. */
export const files: Files = Object.fromEntries(
  folder.keys().map((path) => [path, () => folder(path) as Promise<Uint8Array>]),
);
`;
