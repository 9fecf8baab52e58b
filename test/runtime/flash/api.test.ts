import { readFileSync } from 'node:fs';
import { TABLES, tablesText } from '../../../src/site/build/flash-api.js';

test("the tables of Flash's classes are as their annotations say: run src/site/build/flash-api.js", () => {
  expect(readFileSync(TABLES, 'utf8').replaceAll('\r\n', '\n')).toBe(tablesText());
});
