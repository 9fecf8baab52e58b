import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

const ROOT = path.join(__dirname, '..');
const pages = readdirSync(`${ROOT}/docs`)
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const read = (page) => readFileSync(path.join(ROOT, page), 'utf8');

test('every relative link in the manual leads to a file', () => {
  const links = ['README.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, to]) =>
      path.join(path.dirname(page), to),
    ),
  );
  expect(links).toContain('docs/runtime.md');
  expect(links.filter((file) => !existsSync(path.join(ROOT, file)))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
