// Writes dist/lib: the runtime as a package of its own, which `import` copies into its projects.
// Each module stays a file, so that a bundler can leave out the ones that a page does not use.
// The workshop's entry points are one file each: in dist/lib if a project needs them, else in dist/tools.
const { execFileSync } = require('node:child_process');
const {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const path = require('node:path');
const { build, buildSync } = require('esbuild');
const manifest = require('../../../package.json');
const { licencesOf } = require('./licences.js');
const ownCreateJs = require('./own-createjs.js');

const ROOT = path.join(__dirname, '../../..');
const RUNTIME = path.join(ROOT, 'src/runtime');
const OUT = path.join(ROOT, 'dist/lib');
const WORKSHOP = path.join(ROOT, 'src/workshop');
const TOOLS = path.join(ROOT, 'dist/tools');
const TYPES = path.join(ROOT, '.cache/types');
const STYLES_AS_TEXT = { '.css': 'text' };
/** A project installs these itself. */
const PROJECT_TOOLS = ['esbuild', 'typescript', 'webpack'];
const EXTENSIONS = { esm: '.mjs', cjs: '.js' };

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const withoutExtension = (file) => file.replace(/\.ts$/, '');
const slashed = (file) => file.split(path.sep).join('/');

/** The package's exports that are folders of this one. */
const entryPointsIn = (folder) =>
  Object.keys(manifest.exports)
    .map((name) => path.join(folder, name, 'index.ts'))
    .filter((file) => existsSync(file));

/** Where the package's exports put the workshop's folder of this name. */
const homeOfTool = (name) =>
  manifest.exports[`./${name}`]?.default.startsWith('./dist/lib/') ? OUT : TOOLS;

/** The runtime's modules that the package's exports reach, and the libraries that those import. */
function findModules() {
  const { inputs } = buildSync({
    absWorkingDir: RUNTIME,
    entryPoints: [...entryPointsIn(RUNTIME), ...entryPointsIn(WORKSHOP)],
    bundle: true,
    packages: 'external',
    loader: STYLES_AS_TEXT,
    format: 'esm',
    outdir: OUT,
    write: false,
    metafile: true,
  }).metafile;
  const ours = Object.entries(inputs).filter(([file]) => !file.startsWith('..'));
  const imports = ours.flatMap(([, input]) => input.imports);
  const isLibrary = ({ external, path: specifier }) => external && /^[\w@]/.test(specifier);
  const libraries = new Set(imports.filter(isLibrary).map((library) => library.path));
  return { ours: ours.map(([file]) => file), libraries: [...libraries] };
}

/** Points each import at the file that its module is written to, in place of bundling it. */
function linkModules(extension) {
  return {
    name: 'link-modules',
    setup(esbuild) {
      esbuild.onLoad({ filter: ownCreateJs.CREATEJS_FILES }, (file) => ({
        contents: ownCreateJs(readFileSync(file.path, 'utf8')),
      }));
      esbuild.onResolve({ filter: /./ }, ({ kind, importer, resolveDir, path: specifier }) => {
        const isFromUs = importer.startsWith(RUNTIME);
        if (kind === 'entry-point' || !(isFromUs || specifier.startsWith(RUNTIME)))
          return undefined;
        const vendor = path.join(RUNTIME, 'vendor');
        const isFile = specifier.startsWith('.') || path.isAbsolute(specifier);
        const named = isFile
          ? withoutExtension(path.resolve(resolveDir, specifier))
          : path.join(vendor, packageOf(specifier));
        const target = !isFile || existsSync(`${named}.ts`) ? named : path.join(named, 'index');
        const relative = slashed(path.relative(isFromUs ? resolveDir : vendor, target));
        return { path: `./${relative}${extension}`.replace('./../', '../'), external: true };
      });
    },
  };
}

const settingsFor = (format) => ({
  bundle: true,
  format,
  // For Node, esbuild lists a module's exports where `import` can find them.
  platform: format === 'cjs' ? 'node' : 'browser',
  conditions: ['browser'],
  mainFields: ['browser', 'module', 'main'],
  supported: { 'dynamic-import': format === 'esm' },
  target: 'es2022',
  outExtension: { '.js': EXTENSIONS[format] },
});

function writeModules({ ours, libraries }, format) {
  return build({
    absWorkingDir: RUNTIME,
    entryPoints: [
      ...ours.map((file) => ({ in: `./${file}`, out: withoutExtension(file) })),
      ...libraries.map((library) => ({ in: library, out: `vendor/${packageOf(library)}` })),
    ],
    ...settingsFor(format),
    outdir: OUT,
    plugins: [linkModules(EXTENSIONS[format])],
  });
}

/** One file a tool, with its libraries inside and the runtime's modules left in dist/lib. */
async function writeTools(home) {
  const nameOf = (file) => path.basename(path.dirname(file));
  const entryPoints = entryPointsIn(WORKSHOP).filter((file) => homeOfTool(nameOf(file)) === home);
  const write = (format) => {
    const toLibrary = ({ resolveDir, path: specifier }) => {
      const named = path.resolve(resolveDir, specifier);
      if (!named.startsWith(RUNTIME + path.sep)) return undefined;
      const module = existsSync(`${named}.ts`) ? named : path.join(named, 'index');
      const target = path.join(OUT, path.relative(RUNTIME, module) + EXTENSIONS[format]);
      return { path: slashed(path.relative(path.join(home, 'tool'), target)), external: true };
    };
    return build({
      ...settingsFor(format),
      absWorkingDir: ROOT,
      // A tool that only Node runs is exported in one format.
      entryPoints: entryPoints.filter(
        (file) => format === 'cjs' || manifest.exports[`./${nameOf(file)}`].import,
      ),
      outbase: WORKSHOP,
      outdir: home,
      external: ['node:*', ...PROJECT_TOOLS],
      loader: STYLES_AS_TEXT,
      metafile: true,
      plugins: [
        { name: 'link-runtime', setup: ({ onResolve }) => onResolve({ filter: /^\./ }, toLibrary) },
      ],
    });
  };
  const [, built] = await Promise.all(Object.keys(EXTENSIONS).map(write));
  const licences = path.join(home, home === OUT ? 'licences-of-tools.txt' : 'licences.txt');
  writeFileSync(licences, licencesOf(librariesIn(built)));
}

function librariesIn({ metafile }) {
  const files = Object.keys(metafile.inputs).filter((file) => file.includes('node_modules/'));
  return [...new Set(files.map((file) => packageOf(file.split('node_modules/').at(-1))))];
}

/** dist/lib mirrors src/runtime, each tool's types lie with it, and src/swf's in dist/tools. */
function writeTypes() {
  rmSync(TYPES, { recursive: true, force: true });
  const tsc = [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.lib.json'];
  execFileSync(process.execPath, tsc, { cwd: ROOT, stdio: 'inherit' });
  const folders = { runtime: OUT, swf: path.join(TOOLS, 'swf') };
  const placeOf = (file) => {
    const [folder, ...rest] = path.relative(TYPES, file).split(path.sep);
    const home = folder === 'workshop' ? homeOfTool(rest[0]) : folders[folder];
    return home && path.join(home, ...rest);
  };
  const names = readdirSync(TYPES, { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  for (const file of names.map((name) => path.join(TYPES, name)).filter(placeOf)) {
    const folder = path.dirname(placeOf(file));
    const text = readFileSync(file, 'utf8').replace(/(?<=['"])\.\.\/[^'"]+/g, (specifier) => {
      const target = placeOf(path.resolve(path.dirname(file), specifier));
      return target ? `./${slashed(path.relative(folder, target))}` : specifier;
    });
    mkdirSync(folder, { recursive: true });
    writeFileSync(placeOf(file), text);
  }
}

function writeManifest() {
  const { name, version, license, main, types, dependencies } = manifest;
  const isTool = ([, files]) => files.default?.startsWith('./dist/tools/');
  const exports = Object.fromEntries(
    Object.entries(manifest.exports).filter((one) => !isTool(one)),
  );
  const own = {
    ...{ name, version, license, main, types, exports },
    // Bundlers read this from the package.json nearest to a file. Only CreateJS acts as it loads.
    sideEffects: [
      './player/easel.*',
      './vendor/easeljs.*',
      './vendor/tweenjs.*',
      './vendor/soundjs.*',
    ],
    dependencies: { '@types/easeljs': dependencies['@types/easeljs'] },
  };
  const text = JSON.stringify(own, null, 2).replaceAll('dist/lib/', '');
  writeFileSync(path.join(OUT, 'package.json'), `${text}\n`);
}

async function buildLibrary() {
  for (const folder of [OUT, TOOLS]) rmSync(folder, { recursive: true, force: true });
  const modules = findModules();
  await Promise.all(Object.keys(EXTENSIONS).map((format) => writeModules(modules, format)));
  writeManifest();
  writeFileSync(path.join(OUT, 'licences.txt'), licencesOf(modules.libraries.map(packageOf)));
  await Promise.all([OUT, TOOLS].map(writeTools));
  // A project's README links to it.
  copyFileSync(path.join(ROOT, 'docs/taking-over.md'), path.join(OUT, 'taking-over.md'));
  if (!process.argv.includes('--no-types')) writeTypes();
}

buildLibrary();
