/** The files that every imported project has: its settings, its page, its test and its README. */
import manifest from '../../../package.json';
import type { Stage } from '../../runtime/symbols/symbol';
import { DATA_FOLDER, MOVIES_FOLDER } from './layout';
import { REPORT_FILE, inMarkdown, visible } from './report';
import type { Files } from './symbol-files';

/** Where a project keeps its copy of the runtime, which whoever saves the project must put there. */
export const RUNTIME_FOLDER = 'vendor/nine-stones';

/** Where `import` notes, for this computer alone, the paths of the SWF and of the command. */
export const ORIGIN_FILE = '.cache/origin.json';

export const MEDIA = ['png', 'jpg', 'gif', 'mp3', 'wav'];
/** A project is built with the versions that we are, so that what we test is what it gets. */
const SHARED_TOOLS = [
  '@types/easeljs',
  '@types/node',
  'esbuild',
  'html-webpack-plugin',
  'ts-loader',
  'typescript',
  'webpack',
  'webpack-cli',
] as const;

const VERSIONS = { ...manifest.dependencies, ...manifest.devDependencies };
export const DEPENDENCIES = {
  dependencies: { 'nine-stones': `file:${RUNTIME_FOLDER}` },
  devDependencies: {
    ...Object.fromEntries(SHARED_TOOLS.map((tool) => [tool, VERSIONS[tool]])),
    'webpack-dev-server': '5.2.7',
  },
};

export function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Only a movie that `loads` is given files, and so carries the code that serves them. */
export function writeScaffold(name: string, stage: Stage, files: Files, loads: boolean): void {
  files.set('package.json', packageFile(name));
  files.set('tsconfig.json', TSCONFIG);
  files.set('webpack.config.js', WEBPACK_CONFIG);
  files.set('.gitignore', GITIGNORE);
  files.set('README.md', readme(name));
  files.set('assets/files.d.ts', MEDIA.map(mediaDeclaration).join('\n'));
  files.set('src/index.html', page(name, stage));
  files.set('src/index.ts', entry(loads));
  if (loads) files.set('src/files.ts', DATA_FILES);
  // The build needs the folder, and git keeps none that is empty.
  if (loads) files.set(`${DATA_FOLDER}.gitkeep`, '');
  files.set('test/verify.js', VERIFY_SCRIPT);
  files.set('test/movie.test.ts', movieTest(stage, loads));
}

function packageFile(name: string): string {
  const loaders = MEDIA.map((extension) => `--loader:.${extension}=dataurl`).join(' ');
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return json({
    name: [...words.slice(0, 8).map((word) => word.slice(0, 20)), 'movie'].join('-'),
    private: true,
    scripts: {
      start: 'webpack serve --mode development',
      build: 'webpack --mode production',
      pretest: `tsc && esbuild test/movie.test.ts --bundle --platform=node ${loaders} --log-level=error --sourcemap --outdir=.cache`,
      test: 'node --disallow-code-generation-from-strings --enable-source-maps --no-warnings --test-reporter=spec .cache/movie.test.js',
      verify: 'node test/verify.js',
    },
    ...DEPENDENCIES,
  });
}

/** What `verify` and the build write is named from the top folder, so that no symbol's file matches. */
const GITIGNORE = `/*-difference*.html
/*-difference*.json
/.cache
/dist
node_modules
.DS_Store
Thumbs.db
`;

const TSCONFIG = json({
  compilerOptions: {
    target: 'ES2022',
    module: 'ESNext',
    moduleResolution: 'Bundler',
    lib: ['ES2023', 'DOM'],
    types: ['node'],
    strict: true,
    isolatedModules: true,
    skipLibCheck: true,
    rootDir: '.',
    sourceMap: true,
    noEmit: true,
  },
  include: ['assets', 'classes', 'data', 'library', 'movies', 'src', 'stage', 'symbols', 'test'],
});

const WEBPACK_CONFIG = `const { readFileSync } = require('node:fs');
const HtmlPlugin = require('html-webpack-plugin');

// The runtime and its libraries ask that their licences go wherever they do.
const licencesPlugin = ({ hooks, webpack }) =>
  hooks.thisCompilation.tap('licences', (compilation) => {
    const text = readFileSync(require.resolve('nine-stones/package.json').replace(/package.json$/, 'licences.txt'));
    compilation.emitAsset('licences.txt', new webpack.sources.RawSource(text));
  });

module.exports = (_env, { mode }) => ({
  entry: './src/index.ts',
  output: { clean: true, publicPath: '' },
  devtool: mode === 'development' && 'cheap-module-source-map',
  resolve: { extensions: ['.ts', '.js'] },
  module: {
    rules: [
      {
        oneOf: [
          // What the movie loads is data, whatever its name.
          { resourceQuery: '?bytes', type: 'asset/bytes' },
          { test: /\\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } },
          // Inside the script, pictures and sounds work even in a page that is opened from a disk.
          { test: /\\.(${MEDIA.join('|')})$/, type: 'asset/inline' },
        ],
      },
    ],
  },
  plugins: [
    new HtmlPlugin({ templateContent: () => readFileSync('src/index.html', 'utf8') }),
    licencesPlugin,
  ],
  devServer: { host: 'localhost', static: false, hot: false, client: { logging: 'warn' } },
  performance: false,
  stats: 'errors-warnings',
});
`;

function mediaDeclaration(extension: string): string {
  return `declare module '*.${extension}' {
  const url: string;
  export default url;
}
`;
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

/** For the test of a movie that loads. */
const TEST_FILES = `
/** The movie with all its files at hand, so that each arrives in the frame that asks for it. */
function withItsFiles(): Promise<MovieDefinition> {
  const paths = readdirSync('${DATA_FOLDER}', { recursive: true, encoding: 'utf8' });
  const files = paths
    .filter((path) => statSync(\`${DATA_FOLDER}\${path}\`).isFile())
    .map((path) => [path, () => readFileSync(\`${DATA_FOLDER}\${path}\`)]);
  return preloaded(withFiles(movie, Object.fromEntries(files)));
}
`;

const VERIFY_SCRIPT = `// npm run verify [-- [MOVIE.swf] [--frames N] [--seed S] [--input FILE] [--encoding NAME]]
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const path = require('node:path');

// Where the SWF and the command were when this project was imported, if that was on this computer.
const ORIGIN = '${ORIGIN_FILE}';
const origin = existsSync(ORIGIN) ? JSON.parse(readFileSync(ORIGIN, 'utf8')) : {};

const options = process.argv.slice(2);
const movie = options.length > 0 && !options[0].startsWith('-') ? options.shift() : origin.movie;
if (!movie) refuse('Name the original: npm run verify -- MOVIE.swf');
if (origin.encoding) options.unshift('--encoding', origin.encoding);

// On Windows npm puts a batch file on PATH, which only a shell can start. The command lies beside it.
const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
const beside = folders.map((folder) => path.join(folder, 'node_modules/nine-stones/dist/cli/nine-stones.js'));
const command = [origin.command ?? '', ...beside].find((file) => existsSync(file));
const [program, ...first] = command ? [process.execPath, command] : ['nine-stones'];
const { error, status } = spawnSync(program, [...first, 'verify', movie, '.', ...options], { stdio: 'inherit' });
if (error) {
  refuse(
    'The nine-stones command was not found. In a clone of Nine Stones, run "npm install" and then "npm link". ' +
      'Do not install it by name: a package of that name on a registry is not ours.',
  );
}
process.exit(status ?? 2);

function refuse(message) {
  console.error(message);
  process.exit(2);
}
`;

function movieTest({ width, height, frameRate, root }: Stage, loads: boolean): string {
  const ifLoads = (text: string): string => (loads ? text : '');
  return `import assert from 'node:assert/strict';
import { existsSync, readFileSync, ${ifLoads('readdirSync, statSync, ')}writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Clip, Movie, type MovieDefinition } from 'nine-stones';
${ifLoads(`import { preloaded, withFiles } from 'nine-stones/features';\n`)}import { movie } from '../stage/movie';

const FRAMES = 48;
const RECORDING = 'test/recording.txt';

/** Where each clip is, and on which frame. */
function describe(clip: Clip): string[] {
  const place = [clip._x, clip._y].map(Math.round).join(', ');
  const inner = clip.children.filter((child) => child instanceof Clip).flatMap(describe);
  return [\`\${clip.path} at \${place} on frame \${clip._currentframe}\`, ...inner];
}
${ifLoads(TEST_FILES)}
/** Plays with the same dice and the same date every time. A script's error is thrown from here. */
function play(definition: MovieDefinition): string[] {
  let seed = 1;
  const random = (limit: number): number => (seed = (seed * 48271) % 2147483647) % limit;
  const traces: string[] = [];
  const playing = new Movie(definition, { random, listeners: { trace: (text) => traces.push(text) } });
  for (let frame = 1; frame < FRAMES; frame++) playing.tick();
  return [...traces, ...describe(playing.root)];
}

test('the stage is that of the SWF', () => {
  const { width, height, frameRate, root } = movie;
  assert.deepEqual([width, height, frameRate, root.frames], [${width}, ${height}, ${frameRate}, ${root.frames}]);
});

test(\`the first \${FRAMES} frames play with no error, as in \${RECORDING}\`, ${ifLoads('async ')}({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const played = \`\${play(${loads ? 'await withItsFiles()' : 'movie'}).join('\\n')}\\n\`;
  if (!existsSync(RECORDING)) writeFileSync(RECORDING, played);
  // Git may have changed the recording's line ends.
  const linesOf = (text: string): string[] => text.split(/\\r*\\n/);
  assert.deepEqual(linesOf(played), linesOf(readFileSync(RECORDING, 'utf8')));
});
`;
}

function readme(name: string): string {
  return `# ${inMarkdown(name)}

A Flash movie as TypeScript, made by \`nine-stones import\`. It needs Node 20.19 or later, and no longer needs the SWF.

\`\`\`sh
npm install
npm start        # plays it at the address that it prints, and again whenever you save
npm run build    # writes a static site to dist/
npm test         # checks the types, and plays the first 48 frames
npm run verify   # plays it against the SWF in Ruffle; on another computer, add -- MOVIE.swf
\`\`\`

[${REPORT_FILE}](${REPORT_FILE}) says what was left out, and what to do about it.

| Where | What |
| --- | --- |
| \`stage/main.ts\` | The main timeline: layers down, keyframes across. Start here. |
| \`stage/stage.ts\`, \`stage/movie.ts\` | The size, frame rate and exported symbols; the scripts, features and built-ins |
| \`symbols/NAME.ts\` | A clip, button or text field. Still art, path data and fonts are in the folders beside it. |
| \`NAME.scripts.ts\` | That symbol's interface and scripts. A keyframe or an instance names the function that it runs. |
| \`classes/\`, \`library/\` | The author's classes, if any; components and sponsors' code |
| \`NAME.as\` | The same scripts as ActionScript, to compare with. Nothing runs it. |
| \`assets/\` | Pictures and sounds |
| \`${DATA_FOLDER}\`, \`${MOVIES_FOLDER}\` | What the movie loads, if anything: data files as they are, and each SWF as source laid out like this |
| \`src/\` | The page |
| \`${RUNTIME_FOLDER}/\` | The runtime, under the MIT licence. \`nine-stones upgrade .\` replaces it with that command's own. |

The first \`npm test\` writes \`test/recording.txt\`: what the movie traces, and where its clips end up. Later runs must
match it, so run the test once before you change anything. When you mean to change what it records, delete the file.
`;
}
