import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', '.cache', 'test/package/imported-by-1.0.0'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [ts.configs.strict] },
  {
    files: ['{src,symbols,stage,assets}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: ['src/runtime/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        {
          name: 'createjs',
          message: "The global may be the page's. Import ours from player/easel.",
        },
      ],
    },
  },
  {
    // Flash has classes of constants, parameters that change nothing here, and constructors that
    // take fewer arguments than their bases do.
    files: ['src/runtime/flash/**'],
    rules: {
      '@typescript-eslint/no-extraneous-class': 'off',
      '@typescript-eslint/no-useless-constructor': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  // A command prints through terminal.ts, which takes the escape codes out.
  { files: ['src/cli/**'], rules: { 'no-console': 'error' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
);
