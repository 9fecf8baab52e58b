// Run by webpack: puts each page's HTML into the frame that the whole site shares.
const { readFileSync } = require('node:fs');
const path = require('node:path');
const MarkdownIt = require('markdown-it');

// Only the page round a movie's frame can keep that frame from going to another site.
const FRAMES_STAY_HERE = `<meta http-equiv="Content-Security-Policy" content="frame-src 'self'">`;

const NAVIGATION = {
  play: {
    href: 'index.html',
    label: 'Play',
    title: 'Nine Stones: trap the beetle',
  },
  'tic-tac-toe': {
    href: 'tic-tac-toe.html',
    label: 'Tic-tac-toe',
    title: 'Tic-tac-toe · Nine Stones',
  },
  compare: {
    href: 'compare.html',
    label: 'Compare',
    title: 'Compare with the ActionScript · Nine Stones',
  },
  migrate: {
    href: 'migrate.html',
    label: 'Migrate',
    title: 'Migrate a Flash movie · Nine Stones',
    head: FRAMES_STAY_HERE,
  },
  learn: {
    href: 'learn.html',
    label: 'Learn',
    title: 'Learn Flash-to-HTML5 migration · Nine Stones',
    head: FRAMES_STAY_HERE,
  },
};

/** Pages with no link of their own, each under one that has. */
const PAGES = {
  ...NAVIGATION,
  'compare-tic-tac-toe': { under: 'compare', title: 'Compare the tic-tac-toe · Nine Stones' },
  'taking-over': { under: 'learn', title: 'Taking over a port · Nine Stones' },
};

const read = (file) => readFileSync(path.join(__dirname, '../../..', file), 'utf8');

/** A comment that names a page of the manual stands for that page. */
const withManual = (body) =>
  body.replace(/<!-- (docs\/[\w-]+\.md) -->/, (_, file) => new MarkdownIt().render(read(file)));

const icon = read('assets/icon.svg');
// Escaped no more than an address in quotes needs, which compresses better.
const iconInAddress = icon.replace(/>\s+/g, '>').replaceAll('"', "'").replaceAll('#', '%23');

// In ES5, since it is for browsers that may not read the rest. Nested CSS and :has() came last.
const TOO_OLD = `<script>try {
var sheet = new CSSStyleSheet(); sheet.replaceSync('a{b{}}');
if (!sheet.cssRules[0].cssRules.length || !CSS.supports('selector(:has(a))')) throw 0;
} catch (error) {
document.body.insertAdjacentHTML('afterbegin', '<p role="alert" style="margin:0;padding:.5em;background:#f7c948;color:#000;text-align:center">This browser is too old for Nine Stones, which needs Chrome or Edge 120, Firefox 121 or Safari 17.2.</p>');
}</script>`;

/** A page that is already a whole document, such as the inside of an iframe, is left as it is. */
function renderPage(page, body, { head = '', standalone = false } = {}) {
  if (/^<!doctype/i.test(body)) return body;
  const links = Object.entries(NAVIGATION).map(
    ([name, { href, label }]) =>
      `<a href="${href}"${name === (PAGES[page].under ?? page) ? ' aria-current="page"' : ''}>${label}</a>`,
  );
  const header = `<header class="site-header"><nav aria-label="Site">${links.join('')}</nav></header>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#10343a">
<title>${PAGES[page].title}</title>
<link rel="icon" href="data:image/svg+xml,${iconInAddress}">
${PAGES[page].head ?? ''}${head}</head>
<body class="page-${page}${standalone ? ' standalone' : ''}">
${TOO_OLD}
${standalone ? '' : header}
${withManual(body)}
</body>
</html>`;
}

module.exports = { renderPage };
