import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

test('the built play page, with its script and styles, is at most 85 kB gzipped', () => {
  const page = readFileSync(`${__dirname}/../../../dist/site/index.html`);
  expect(gzipSync(page).length).toBeLessThanOrEqual(85_000);
});
