module.exports = {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'CommonJS' } }],
    '\\.as$': '<rootDir>/test/support/text-transform.js',
  },
  // A guard against hangs, not a speed test: Ruffle starts slowly on a busy machine.
  testTimeout: 180_000,
};
