/** The files that every imported project has: its settings, its page, its test and its README. */
import manifest from '../../../package.json';
import type { Stage } from '../../runtime/symbols/symbol';
import { writeBuildFiles } from './build-files';
import { RUNTIME_FOLDER } from './layout';
import { writePageFiles } from './page-files';
import { readme } from './readme';
import type { Files } from './symbol-files';
import { TEST_SCRIPTS, writeTestFiles } from './test-files';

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
  files.set('.gitignore', GITIGNORE);
  files.set('README.md', readme(name));
  writeBuildFiles(files);
  writePageFiles(name, stage, files, loads);
  writeTestFiles(files);
}

function packageFile(name: string): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return json({
    name: [...words.slice(0, 8).map((word) => word.slice(0, 20)), 'movie'].join('-'),
    private: true,
    scripts: {
      start: 'webpack serve --mode development',
      build: 'webpack --mode production',
      ...TEST_SCRIPTS,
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
