const { execSync } = require('node:child_process');
const { readFileSync, readdirSync, statSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { zipSync } = require('fflate');

const LIBRARY = path.join(__dirname, '../../../dist/lib');

/** Packs the library into the site, where the walk-through links to it: a learner may have nothing else. */
function packLibraryPlugin({ hooks }) {
  hooks.afterEmit.tap('pack-library', () => {
    execSync('npm pack --silent --pack-destination ../site', { cwd: LIBRARY });
  });
}

/** Zips the library into the site too: the Migrate page puts it into each project that it hands out. */
function zipLibraryPlugin({ hooks, options }) {
  hooks.afterEmit.tap('zip-library', () => {
    const files = readdirSync(LIBRARY, { recursive: true })
      .filter((name) => statSync(path.join(LIBRARY, name)).isFile())
      .map((name) => [name.split(path.sep).join('/'), readFileSync(path.join(LIBRARY, name))]);
    writeFileSync(
      path.join(options.output.path, 'runtime.zip'),
      zipSync(Object.fromEntries(files)),
    );
  });
}

module.exports = { packLibraryPlugin, zipLibraryPlugin };
