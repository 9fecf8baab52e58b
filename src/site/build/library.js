// Writes dist/lib: the runtime as a package of its own, which `import` copies into its projects.
// Each module stays a file, so that a bundler can leave out the ones that a page does not use.
const { execFileSync } = require('node:child_process');
const { existsSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { build, buildSync } = require('esbuild');
const manifest = require('../../../package.json');
const { licencesOf } = require('./licences.js');
const ownCreateJs = require('./own-createjs.js');

const ROOT = path.join(__dirname, '../../..');
const RUNTIME = path.join(ROOT, 'src/runtime');
const OUT = path.join(ROOT, 'dist/lib');
const EXTENSIONS = { esm: '.mjs', cjs: '.js' };

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const withoutExtension = (file) => file.replace(/\.ts$/, '');
const slashed = (file) => file.split(path.sep).join('/');

/** Our modules that the package's exports reach, and the libraries that those import. */
function findModules() {
  const entryPoints = Object.keys(manifest.exports)
    .map((name) => path.join(RUNTIME, name, 'index.ts'))
    .filter((file) => existsSync(file));
  const { inputs } = buildSync({
    absWorkingDir: RUNTIME,
    entryPoints,
    bundle: true,
    packages: 'external',
    format: 'esm',
    outdir: OUT,
    write: false,
    metafile: true,
  }).metafile;
  const imports = Object.values(inputs).flatMap((input) => input.imports);
  const isLibrary = ({ external, path: specifier }) => external && /^[\w@]/.test(specifier);
  const libraries = new Set(imports.filter(isLibrary).map((library) => library.path));
  return { ours: Object.keys(inputs), libraries: [...libraries] };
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

function writeModules({ ours, libraries }, format) {
  return build({
    absWorkingDir: RUNTIME,
    entryPoints: [
      ...ours.map((file) => ({ in: `./${file}`, out: withoutExtension(file) })),
      ...libraries.map((library) => ({ in: library, out: `vendor/${packageOf(library)}` })),
    ],
    bundle: true,
    format,
    // For Node, esbuild lists a module's exports where `import` can find them.
    platform: format === 'cjs' ? 'node' : 'browser',
    conditions: ['browser'],
    mainFields: ['browser', 'module', 'main'],
    supported: { 'dynamic-import': format === 'esm' },
    target: 'es2022',
    outdir: OUT,
    outExtension: { '.js': EXTENSIONS[format] },
    plugins: [linkModules(EXTENSIONS[format])],
  });
}

function writeManifest() {
  const { name, version, license, main, types, exports, dependencies } = manifest;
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
  rmSync(OUT, { recursive: true, force: true });
  const modules = findModules();
  await Promise.all(Object.keys(EXTENSIONS).map((format) => writeModules(modules, format)));
  writeManifest();
  writeFileSync(path.join(OUT, 'licences.txt'), licencesOf(modules.libraries.map(packageOf)));
  if (process.argv.includes('--no-types')) return;
  const tsc = [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.lib.json'];
  execFileSync(process.execPath, tsc, { cwd: ROOT, stdio: 'inherit' });
}

buildLibrary();
