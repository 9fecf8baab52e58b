import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeBook } from '../../../src/game/solver/book';
import { writePuzzles } from '../../../src/game/solver/generator/collection';
import { Search } from '../../../src/game/solver/search';

// With UPDATE=1 in the environment, this writes the files before it checks them.
test.each([
  ['book-data.json', writeBook],
  ['puzzle-data.json', writePuzzles],
])('%s is what the solver generates', (name, generate) => {
  const file = path.join(__dirname, '../../../src/game/solver', name);
  const generated = generate(new Search());
  if (process.env.UPDATE === '1') writeFileSync(file, `${JSON.stringify(generated, null, 2)}\n`);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(generated);
});
