const { availableParallelism } = require('node:os');

const project = (displayName, settings) => ({
  displayName,
  roots: ['<rootDir>/test'],
  // Those projects have tests of their own, which are not jest's.
  modulePathIgnorePatterns: ['<rootDir>/test/package/imported-by-'],
  transform: { '\\.(ts|as)$|/node_modules/.*\\.js$': '<rootDir>/test/support/transform.js' },
  // Packages that ship as ES modules only, and CreateJS, which is no module at all.
  transformIgnorePatterns: [
    '/node_modules/(?!(fast-png|fontkit|restructure|unicode-\\w+|iobuffer|lzma1|easeljs|tweenjs|soundjs)/)',
  ],
  // fontkit's tables, in the form that needs no `import.meta`.
  moduleNameMapper: { '^#binary-trie$': './binaryTrie.browser.js' },
  // Globals are slow to reach from jest's sandbox, and the solver calls this one constantly.
  sandboxInjectedGlobals: ['Math'],
  ...settings,
});

const inBrowser = (name, pattern) =>
  project(name, { testMatch: [pattern], globalSetup: '<rootDir>/test/support/global-setup.ts' });

module.exports = {
  projects: [
    project('unit', {
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: ['\\.(browser|exhaustive)\\.test\\.ts$'],
    }),
    inBrowser('browser', '**/*.browser.test.ts'),
    inBrowser('exhaustive', '**/*.exhaustive.test.ts'),
    inBrowser('package', '**/package/*.check.ts'),
    inBrowser('firefox', '**/firefox/*.check.ts'),
  ],
  // Each worker may start a browser of its own.
  maxWorkers: Math.min(availableParallelism(), 4),
  testSequencer: '<rootDir>/test/support/sequencer.js',
  // A guard against hangs, not a speed test: Ruffle starts slowly on a busy machine.
  testTimeout: 180_000,
};
