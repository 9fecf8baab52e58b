/** A project's page, and the script that puts the movie on it. */
import type { Stage } from '../../runtime/symbols/symbol';
import { PAD_FILE } from '../pad';
import { DATA_FOLDER } from './layout';
import { visible } from './report';
import type { Files } from './symbol-files';

export function writePageFiles(name: string, stage: Stage, files: Files, loads: boolean): void {
  files.set('src/index.html', page(name, stage));
  files.set('src/index.ts', ENTRY);
  files.set('src/port.ts', portModule(loads, files.has(PAD_FILE)));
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

const ENTRY = `import type { MountOptions } from 'nine-stones';
import { mountPort } from './port';

const host = document.querySelector('main');
if (!host) throw new Error('The page has no <main> to play the movie in');

const start = (options?: MountOptions) => mountPort(host, { listeners: { trace: console.log }, ...options });

// Under \`npm start\` a bar of tools lies below the movie. The build leaves it out.
if (process.env.NODE_ENV === 'development') void import('nine-stones/development').then(({ develop }) => develop(start));
else void start();
`;

function portModule(loads: boolean, hasPad: boolean): string {
  const ifLoads = (text: string): string => (loads ? text : '');
  return `import { type MountOptions, type Port, mount } from 'nine-stones';
${ifLoads(`import { withFiles } from 'nine-stones/features';\n`)}import type { _root } from 'nine-stones/globals';
import { movie } from '../stage/movie';
${hasPad ? `import { pad } from './touch-pad';\n` : ''}${ifLoads(`import { files } from './files';

// Any other request fails as it would offline. A third argument can answer it: ({ url, body }) => 'saved=1'.
const title = withFiles(movie, files);
`)}
/** Plays the movie in any element, and gives its handle: root, paused, muted, fullScreen, call and dispose. */
export function mountPort(element: HTMLElement, options: MountOptions = {}): Promise<Port<typeof _root>> {
  return mount(element, ${loads ? 'title' : 'movie'}, ${hasPad ? '{ touchPad: pad, ...options }' : 'options'});
}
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
