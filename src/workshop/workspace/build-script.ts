/** A workspace's `build.js`. It uses esbuild, since webpack would take many seconds over each title. */
import { DATA_FOLDER, RUNTIME_FOLDER } from '../project/layout';

export const TITLES_FOLDER = 'titles';
export const CARD_FILE = 'title.json';
export const PICTURE_FILE = 'picture.png';
/** Where the list goes in the index page. */
export const TITLES_MARK = '<!-- titles -->';

export const BUILD_SCRIPT = `// Writes the site to dist/, a title at a time. With --serve, it then serves it on this computer.
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');
const { esbuildPlugin } = require('nine-stones/build');

process.chdir(__dirname);
const escaped = (text) => String(text).replace(/[&<>"]/g, (one) => \`&#\${one.charCodeAt(0)};\`);
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

// This runs in a title's page. Modules would not load from a disk, so each chunk is a plain script.
function startChunks(entry) {
  const chunks = new Map();
  const fetchChunk = (name) =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: name });
      script.onerror = () => chunks.delete(name) && reject(new Error(\`\${name} could not be fetched\`));
      script.define = (needs, run) =>
        resolve(
          Promise.all(needs.map(load)).then((found) => {
            const module = { exports: {} };
            run(module, (need) => found[needs.indexOf(need)], load);
            return module.exports;
          }),
        );
      document.head.append(script);
    });
  const load = (name) => chunks.get(name) ?? chunks.set(name, fetchChunk(name)).get(name);
  load(entry);
}

// A title's src/files.ts asks webpack for all that is in its ${DATA_FOLDER}. This answers in webpack's place.
function dataFilesPlugin(source) {
  const folder = path.resolve(source, '${DATA_FOLDER}');
  const names = (fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [])
    .map((name) => name.split(path.sep).join('/'))
    .filter((name) => !\`/\${name}\`.includes('/.') && fs.statSync(path.join(folder, name)).isFile());
  const entries = names.map((name, at) => \`[\${JSON.stringify(\`./\${name}\`)}, () => import('data-files/\${at}')]\`);
  const list = \`export function dataFiles() {
    const files = new Map([\${entries}]);
    return Object.assign(async (name) => (await files.get(name)()).default, { keys: () => [...files.keys()] });
  }\`;
  const setup = (build) => {
    build.onResolve({ filter: /^data-files\\// }, (asked) => ({ path: path.basename(asked.path), namespace: 'data' }));
    build.onLoad({ filter: /./, namespace: 'data' }, ({ path: at }) =>
      at === 'list' ? { contents: list } : { contents: fs.readFileSync(path.join(folder, names[at])), loader: 'binary' },
    );
  };
  return { name: 'data-files', setup };
}

async function buildTitle(stem) {
  const [source, out] = [path.join('${TITLES_FOLDER}', stem), path.join('dist', stem)];
  const card = JSON.parse(fs.readFileSync(path.join(source, '${CARD_FILE}'), 'utf8'));
  const page = fs.readFileSync(path.join(source, 'src/index.html'), 'utf8');
  const { outputFiles, metafile, warnings } = await esbuild.build({
    entryPoints: { main: \`./\${source}/src/index.ts\` },
    outdir: out,
    chunkNames: '[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    define: { 'import.meta.webpackContext': 'dataFiles' },
    inject: ['data-files/list'],
    plugins: [dataFilesPlugin(source), esbuildPlugin({ site: out })],
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  for (const { pluginName, text } of warnings) if (pluginName) console.error(text);
  fs.mkdirSync(out, { recursive: true });
  for (const file of outputFiles) {
    const { imports } = metafile.outputs[\`dist/\${stem}/\${path.basename(file.path)}\`];
    const named = (kind) => imports.filter((one) => one.kind === kind).map((one) => \`./\${path.basename(one.path)}\`);
    let { code } = await esbuild.transform(file.text, { format: 'cjs', minify: true, logLevel: 'error' });
    for (const name of named('dynamic-import')) code = code.replaceAll(\`import("\${name}")\`, \`loadChunk("\${name}")\`);
    const needs = JSON.stringify(named('import-statement'));
    fs.writeFileSync(file.path, \`document.currentScript.define(\${needs},(module,require,loadChunk)=>{"use strict";\${code}});\\n\`);
  }
  fs.writeFileSync(path.join(out, 'start.js'), \`(\${startChunks})('./main.js');\\n\`);
  fs.writeFileSync(path.join(out, 'index.html'), page.replace('</head>', '  <script defer src="start.js"></script>\\n  </head>'));
  const hasPicture = fs.existsSync(path.join(source, '${PICTURE_FILE}'));
  if (hasPicture) fs.copyFileSync(path.join(source, '${PICTURE_FILE}'), path.join(out, '${PICTURE_FILE}'));
  return { section: '', name: stem, ...card, stem, hasPicture };
}

function itemOf({ stem, name, background, hasPicture }) {
  const folder = encodeURIComponent(stem);
  const look = \`class="picture" style="background-color: \${escaped(background)}"\`;
  const picture = hasPicture ? \`<img \${look} src="\${folder}/${PICTURE_FILE}" alt="" loading="lazy" />\` : \`<span \${look}></span>\`;
  return \`<li><a href="\${folder}/index.html">\${picture}\${escaped(name.replaceAll('_', ' '))}</a></li>\`;
}

function listOf(cards) {
  const sections = new Map();
  for (const card of cards.sort((a, b) => inOrder(a.section, b.section) || inOrder(a.name, b.name))) {
    sections.set(card.section, \`\${sections.get(card.section) ?? ''}\${itemOf(card)}\\n\`);
  }
  const heading = (section) => (section ? \`<h2>\${escaped(section)}</h2>\\n\` : '');
  return [...sections].map(([section, items]) => \`\${heading(section)}<ul>\\n\${items}</ul>\`).join('\\n');
}

async function buildSite() {
  fs.rmSync('dist', { recursive: true, force: true });
  fs.mkdirSync('dist');
  const stems = fs.readdirSync('${TITLES_FOLDER}').filter((stem) => fs.existsSync(\`${TITLES_FOLDER}/\${stem}/package.json\`));
  const cards = [];
  for (const [at, stem] of stems.entries()) {
    console.error(\`\${at + 1}/\${stems.length} \${stem}\`);
    try {
      cards.push(await buildTitle(stem));
    } catch (error) {
      console.error(\`${TITLES_FOLDER}/\${stem} is left off the site: \${error.message.split('\\n')[0]}\`);
      process.exitCode = 1;
    }
  }
  const page = fs.readFileSync('index.html', 'utf8');
  fs.writeFileSync('dist/index.html', page.replace('${TITLES_MARK}', () => listOf(cards)));
  // The runtime and its libraries ask that their licences go wherever they do.
  fs.copyFileSync('${RUNTIME_FOLDER}/licences.txt', 'dist/licences.txt');
  console.log(\`Built \${cards.length} of \${stems.length} titles into dist/.\`);
  if (!process.argv.includes('--serve')) return;
  const { port } = await (await esbuild.context({})).serve({ servedir: 'dist', host: '127.0.0.1' });
  console.log(\`The site is at http://127.0.0.1:\${port}/\`);
}

buildSite();
`;
