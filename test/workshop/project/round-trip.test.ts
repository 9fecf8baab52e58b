import { runInNewContext } from 'node:vm';
import { scriptsSwf } from '../../support/ruffle';
import { randomProgram } from '../../translator/random-program';
import { tracesOfImport } from './imported';

// Ruffle is the judge in round-trip.browser.test.ts. Node is quicker, and so judges more programs.
test.each(Array.from({ length: 20 }, (_, index) => 1000 + index))(
  'random program %i, compiled and imported, traces what its source does',
  async (seed) => {
    const source = randomProgram(seed);
    const expected: string[] = [];
    runInNewContext(source, { trace: (value) => expected.push(String(value)) });
    expect(await tracesOfImport(scriptsSwf([source], { version: 6 + (seed % 2) }))).toEqual(
      expected,
    );
  },
);
