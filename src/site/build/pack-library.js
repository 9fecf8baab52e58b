const { execSync } = require('node:child_process');
const path = require('node:path');

const LIBRARY = path.join(__dirname, '../../../dist/lib');

/** Packs the library into the site, where the walk-through links to it: a learner may have nothing else. */
function packLibraryPlugin({ hooks }) {
  hooks.afterEmit.tap('pack-library', () => {
    execSync('npm pack --silent --pack-destination ../site', { cwd: LIBRARY });
  });
}

module.exports = { packLibraryPlugin };
