// Run by webpack: writes the play page in its two editions, with the script and styles inside.
const { readFileSync, rmSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { transformSync } = require('esbuild');
const { renderPage } = require('./layout.js');
const { pickLicences } = require('./licences.js');

const PAGE = path.join(__dirname, '../pages/play/page.html');
/** Most of the script runs before the first frame, so V8 should not skim it first and read it again. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

function writeEditions(siteFolder) {
  const inSite = (name) => path.join(siteFolder, name);
  const built = (name) => readFileSync(inSite(name), 'utf8');
  const script = (name, attributes = '', firstLine = '') => {
    const code = built(name).replace(/^\/\*!.*?\*\/\n/, '');
    if (/<\/script|<!--/i.test(code)) throw new Error(`${name} cannot be put inside a script tag`);
    return `<script${attributes}>${firstLine}${code}</script>`;
  };
  const page = readFileSync(PAGE, 'utf8').replace(/^ +/gm, '');
  const head = `<style>${transformSync(built('play.css'), { loader: 'css', minify: true }).code}</style>`;

  // One request, and the game is playable.
  writeFileSync(
    inSite('index.html'),
    renderPage('play', page + script('play.js', '', COMPILE_AT_ONCE), { head }),
  );

  // One file, which needs no server and no network.
  const body = [
    page.replace(/<footer[^]*<\/footer>/, '').replace('id="inspect"', '$& hidden'),
    script('solver.js', ' id="solver-source" type="text/plain"'),
    // A chunk that has already run counts as loaded, so webpack never asks for it.
    script('sound.js'),
    script('tools.js'),
    `<style data-href="tools.css">${built('tools.css')}</style>`,
    script('play.js'),
    `<!--\n${pickLicences(built('licences.txt'), /^(nine-stones|(easel|tween|sound)js)$/)}\n-->`,
  ];
  const oneFile = renderPage('play', body.join('\n'), { head, standalone: true });
  for (const folder of ['.', '..']) writeFileSync(inSite(`${folder}/nine-stones.html`), oneFile);

  for (const name of ['play.js', 'play.css']) rmSync(inSite(name));
}

function playPagePlugin({ hooks, options }) {
  hooks.afterEmit.tap('play-page', () => writeEditions(options.output.path));
}

module.exports = { playPagePlugin };
