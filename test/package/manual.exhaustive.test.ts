// A `ts` or `js` block of the manual is a program, or the rest of the one above if it imports
// nothing. One marked `from=FILE` quotes that file of the project.
import { readFileSync, readdirSync } from 'node:fs';
import { nineStones } from '../support/cli';
import { ROOT, usePackedLibrary } from '../support/packed';
import { useSite } from '../support/site';

const project = usePackedLibrary();
const site = useSite();
const read = (file: string) => readFileSync(`${ROOT}/${file}`, 'utf8');
const pages = ['README.md', ...readdirSync(`${ROOT}/docs`).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md'),
);

const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^ *```(\w*)(?: from=(\S+))?( file=\S+)?\n([^]*?)^ *```$/gm)].map(
    ({ 1: language, 2: from, 3: isProjectFile, 4: code, index, input }) => {
      const line = input.slice(0, index).split('\n').length;
      return { page, place: `${page}:${line}`, language, from, isProjectFile, code };
    },
  ),
);

const programs: { page: string; place: string; file: string; code: string }[] = [];
for (const { page, place, language, from, isProjectFile, code } of blocks) {
  if (from || isProjectFile || !/^(ts|js|typescript|javascript)$/.test(language)) continue;
  const above = programs.at(-1);
  if (above?.page === page && !/^import |\brequire\(/m.test(code)) above.code += code;
  else programs.push({ page, place, code, file: `${place.replace(/\W/g, '-')}.m${language[0]}s` });
}

beforeAll(() => {
  for (const { file, code } of programs) project.write(file, code);
});

test('every program compiles under strict', () => {
  const files = programs.map(({ file }) => file).filter((file) => file.endsWith('.mts'));
  expect(files.join()).toContain('docs-library');
  project.compile(...files);
});

test.each(programs)('the program at $place runs in a page', async ({ file }) => {
  const page = await site.open('about:blank');
  await page.setContent('<div style="width: 400px; height: 300px"></div>');
  await page.evaluate(
    `(async () => { ${project.bundle(file, { format: 'esm' }).replace(/^export \{[^}]*\};\n$/m, '')} })()`,
  );
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect(site.console.splice(0).filter((message) => !message.startsWith('log:'))).toEqual([]);
});

test('every quotation is in its file', () => {
  const squeezed = (text: string) => text.replace(/\s/g, '');
  const stale = blocks.filter(
    ({ from, code }) => from && !squeezed(read(from)).includes(squeezed(code)),
  );
  expect(stale.map(({ place }) => place)).toEqual([]);
});

test('every command line names a command, and flags, that there are', () => {
  const shell = blocks
    .filter(({ language }) => language === 'sh')
    .map(({ code }) => code)
    .join('');
  const flagsByCommand = new Map<string, string[]>();
  for (const [, command, rest] of shell.matchAll(/(?<![\w/-])nine-stones ([a-z]+)([^\n#|]*)/g)) {
    flagsByCommand.set(command, [
      ...(flagsByCommand.get(command) ?? []),
      ...(rest.match(/--[\w-]+/g) ?? []),
    ]);
  }
  expect([...flagsByCommand.keys()]).toContain('replay');
  for (const [command, flags] of flagsByCommand) {
    const help = nineStones([command, '--help']).stdout;
    for (const word of [`Usage: nine-stones ${command}`, ...flags]) expect(help).toContain(word);
  }
});
