/** A workspace's own files. Its titles are ordinary projects, less what they can share. */
import { REPORT_FILE, RUNTIME_FOLDER } from '../project';
import { inHtml } from '../project/page-files';
import { inMarkdown } from '../project/report';
import { DEPENDENCIES, json } from '../project/scaffold';
import type { Files } from '../project/symbol-files';
import { BUILD_SCRIPT, CARD_FILE, PICTURE_FILE, TITLES_FOLDER, TITLES_MARK } from './build-script';
import { RESULTS_FILE } from './results';

export { PICTURE_FILE, TITLES_FOLDER };

/** What the index page shows of a title. */
export interface Card {
  readonly name: string;
  /** The heading that it comes under. */
  readonly section: string;
  readonly background: string;
}

export function titleFiles(
  project: ReadonlyMap<string, string | Uint8Array>,
  stem: string,
  card: Card,
): Files {
  const files = new Map(project);
  const { scripts } = JSON.parse(project.get('package.json') as string) as { scripts: object };
  // npm wants a name in ASCII that no other package has.
  const name = `title-${stem.replace(/[^a-z\d_-]/gu, (one) => `.${one.codePointAt(0)?.toString(36)}`)}`;
  files.set('package.json', json({ name, private: true, scripts }));
  files.set(CARD_FILE, json(card));
  files.delete('README.md');
  return files;
}

export function workspaceFiles(name: string): Files {
  const scripts = {
    start: 'node build.js --serve',
    build: 'node build.js',
    test: 'npm test --workspaces',
    accept: 'npm run accept --workspaces',
  };
  const workspaces = [`${TITLES_FOLDER}/*`];
  return new Map([
    ['package.json', json({ name: 'titles', private: true, workspaces, scripts, ...DEPENDENCIES })],
    ['build.js', BUILD_SCRIPT],
    ['index.html', indexPage(name)],
    ['README.md', readme(name)],
    ['.gitignore', '/.cache\n/dist\nnode_modules\n.DS_Store\nThumbs.db\n'],
  ]);
}

function indexPage(name: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="script-src 'none'; object-src 'none'; base-uri 'none'" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${inHtml(name)}</title>
    <style>
      :root {
        color-scheme: light dark;
        font: 1rem/1.35 system-ui, sans-serif;
        overflow-wrap: anywhere;
      }
      body {
        max-width: 75rem;
        margin: 0 auto;
        padding: 0 1rem 3rem;
      }
      h2 {
        margin: 2rem 0 0.75rem;
        font-size: 1.15rem;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(13rem, 45%), 1fr));
        gap: 1.25rem 1rem;
        margin: 0;
        padding: 0;
        list-style: none;
      }
      a {
        display: grid;
        gap: 0.4rem;
        color: inherit;
        text-decoration: none;
      }
      a:hover {
        text-decoration: underline;
      }
      .picture {
        display: grid;
        place-content: center;
        box-sizing: border-box;
        width: 100%;
        aspect-ratio: 4 / 3;
        object-fit: contain;
        border: 1px solid #8886;
        border-radius: 0.4rem;
      }
      span.picture::before {
        content: '';
        width: 2rem;
        height: 2.3rem;
        background: #888;
        clip-path: polygon(0 0, 100% 50%, 0 100%);
      }
    </style>
  </head>
  <body>
    <main>
      <h1>${inHtml(name)}</h1>
      ${TITLES_MARK}
    </main>
  </body>
</html>
`;
}

function readme(name: string): string {
  return `# ${inMarkdown(name)}

Flash titles as TypeScript, made by \`nine-stones import\`. They need Node 20.19 or later, and no longer need their SWFs.

\`\`\`sh
npm install
npm run build    # writes one static site to dist/
npm start        # builds it, and serves it at the address that it prints
npm test         # runs every title's tests
\`\`\`

[${RESULTS_FILE}](${RESULTS_FILE}) says what became of each movie. Each folder of \`${TITLES_FOLDER}/\` is a project: start at its
\`stage/main.ts\`, and see its \`${REPORT_FILE}\` for what was left out. To take a title off the site, delete its folder.
[Taking over a port](${RUNTIME_FOLDER}/taking-over.md) shows the usual changes.

\`\`\`sh
cd ${TITLES_FOLDER}/NAME
npm start        # plays this title, and again whenever you save
npm test         # checks its types, and replays its plays against what they did before; the first run finds them
npm run accept   # takes what they do now as right
npm run verify   # plays it against its SWF in Ruffle; on another computer, add -- MOVIE.swf
\`\`\`

| Where | What |
| --- | --- |
| \`index.html\` | The index page. The build puts the list of titles into it. |
| \`${TITLES_FOLDER}/NAME/${CARD_FILE}\` | The title's name and heading on that page |
| \`${TITLES_FOLDER}/NAME/${PICTURE_FILE}\` | Its picture. \`nine-stones run . --png ${PICTURE_FILE}\` takes another. |
| \`${RUNTIME_FOLDER}/\` | The runtime, under the MIT licence. \`nine-stones upgrade .\` replaces it with that command's own. |
`;
}
