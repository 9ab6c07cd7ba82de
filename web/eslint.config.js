import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import typescript from 'typescript-eslint';

import svelteConfig from './svelte.config.js';

/** The compat plugin knows globals and their members, but cannot tell what a method is called on. */
const NEWER_METHODS = [
  ...['findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'union', 'intersection', 'difference'],
  ...['roundRect', 'createConicGradient', 'checkVisibility', 'requestSubmit', 'showModal', 'showPicker', 'showPopover'],
];

export default typescript.config(
  js.configs.recommended,
  typescript.configs.strict,
  svelte.configs.recommended,
  {
    files: ['src/**'],
    extends: [compat.configs['flat/recommended']],
    languageOptions: { globals: globals.browser },
    // main.ts loads these.
    settings: { lintAllEsApis: true, polyfills: ['Array.at', 'Object.hasOwn'] },
  },
  { files: ['scripts/**'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser, svelteConfig } },
  },
  {
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML', message: 'What users write stays text.' },
        { property: 'randomUUID', message: 'Phones on plain HTTP lack it.' },
        { property: 'clipboard', message: 'Phones on plain HTTP lack it.' },
        ...NEWER_METHODS.map((property) => ({ property, message: 'The oldest supported browsers lack it.' })),
      ],
    },
  },
);
