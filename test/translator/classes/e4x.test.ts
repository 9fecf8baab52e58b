import { readFileSync } from 'node:fs';
import { Movie } from '../../../src/runtime';
import { flashMovie } from '../../../src/runtime/flash';
import { type Project, importMovie } from '../../../src/workshop/project';
import { typeErrorsIn } from '../../support/type-check';
import { load, stage } from './loading';

let project: Project;
beforeAll(async () => {
  project = await importMovie(readFileSync(`${__dirname}/movie/levels.swf`));
});

test('queries, filters and comparisons of XML give what Flash’s do', () => {
  const traces: string[] = [];
  const { definitions } = load(project.files);
  new Movie(flashMovie({ ...stage, definitions, documentClass: 'Levels' }), {
    listeners: { trace: (text) => traces.push(text) },
  });
  expect(traces).toEqual(['Hill 3', '1', '2', 'true', 'false', 'false true', '1065']);
});

test('they are typed calls, and a filter is no loop', () => {
  const code = String(project.files.get('classes/Levels.ts'));
  expect(code).toMatch(/filterXml\(\w+\.child\('level'\), \(node: XML\) =>/);
  expect(code).toContain(".descendants('foe').length()");
  expect(code).not.toContain('while');
  expect(String(project.files.get('classes/Levels.as'))).toContain('.level.(@id == wanted).name');
  const own = [...project.files].filter(([path]) => /^(classes\/|tsconfig)/.test(path));
  expect(typeErrorsIn(new Map(own))).toEqual([]);
});
