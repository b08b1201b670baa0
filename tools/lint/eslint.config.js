// ESLint is run from the repository's root, so the paths here start there.
import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  stylistic.configs.customize({
    indent: 2,
    quotes: 'single',
    semi: true,
    arrowParens: true,
    braceStyle: '1tbs',
    quoteProps: 'as-needed',
    jsx: false,
  }),
  {
    rules: {
      '@stylistic/max-len': ['error', { code: 100 }],
      '@stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      eqeqeq: 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['src/**', 'tests/web/**'], languageOptions: { globals: globals.browser } },
  { ignores: ['src/**'], languageOptions: { globals: globals.nodeBuiltin } },
];
