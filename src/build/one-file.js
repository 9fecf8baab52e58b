// Run by webpack: folds the built play page into one file that needs no server and no network.
const { readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { renderPage } = require('./layout.js');
const { pickLicences } = require('./licences.js');

const FILE_NAME = 'nine-stones.html';

function oneFile(siteFolder) {
  const built = (name) => readFileSync(path.join(siteFolder, name), 'utf8');
  const script = (name, attributes = '') => {
    const code = built(name).replace(/^\/\*!.*?\*\/\n/, '');
    if (/<\/script|<!--/i.test(code)) throw new Error(`${name} cannot be put inside a script tag`);
    return `<script${attributes}>${code}</script>`;
  };
  const page = readFileSync(path.join(__dirname, '../pages/play/page.html'), 'utf8');
  const body = [
    `<style>${built('play.css')}</style>`,
    page.replace(/<footer[^]*<\/footer>/, '').replace('id="inspect"', '$& hidden'),
    script('solver.js', ' id="solver-source" type="text/plain"'),
    // A chunk that has already run counts as loaded, so webpack never asks for it.
    script('sound.js'),
    script('play.js'),
    `<!--\n${pickLicences(built('licences.txt'), /^(nine-stones|(easel|tween|sound)js)$/)}\n-->`,
  ];
  return renderPage('play', body.join('\n'), { standalone: true });
}

/** Writes the file into the site, which offers it for download, and beside the site. */
function oneFilePlugin({ hooks, options }) {
  hooks.afterEmit.tap('one-file', () => {
    const html = oneFile(options.output.path);
    for (const folder of ['.', '..']) {
      writeFileSync(path.join(options.output.path, folder, FILE_NAME), html);
    }
  });
}

module.exports = { oneFilePlugin };
