import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

const ROOT = path.join(__dirname, '..');
const pages = readdirSync(`${ROOT}/docs`)
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const read = (page) => readFileSync(path.join(ROOT, page), 'utf8');
const exists = (file) => existsSync(path.join(ROOT, file));

const links = ['README.md', ...pages].flatMap((page) =>
  [...read(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)#"]*)(?:#([^)]+))?/g)].map(
    ([, to, anchor]) => ({ page, file: to ? path.join(path.dirname(page), to) : page, anchor }),
  ),
);

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every relative link in the manual leads to a file', () => {
  expect(links.map(({ file }) => file)).toContain('docs/library.md');
  expect(links.filter(({ file }) => !exists(file))).toEqual([]);
});

test('every link to a section leads to a heading', () => {
  const toSections = links.filter(({ anchor }) => anchor);
  expect(toSections).not.toEqual([]);
  expect(toSections.filter(({ file, anchor }) => !anchorsOf(file).includes(anchor))).toEqual([]);
});

test('every page that the source names is there', () => {
  const named = readdirSync(`${ROOT}/src`, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|js|html)$/.test(file))
    .flatMap((file) => read(`src/${file}`).match(/\bdocs\/[\w-]+\.md/g) ?? []);
  expect(named).toContain('docs/library.md');
  expect(named.filter((page) => !exists(page))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
