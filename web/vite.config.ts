import isPseudoClass from '@csstools/postcss-is-pseudo-class';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import targets from 'browserslist-to-esbuild';
import selectorNot from 'postcss-selector-not';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

import { whereFallback } from './scripts/where-fallback.js';

export default defineConfig({
  plugins: [svelte(), icons({ compiler: 'svelte', scale: 1 })],
  // Leaflet's default file is one piece. From its module, the parts that the map does not use are left out.
  resolve: { alias: [{ find: /^leaflet$/, replacement: 'leaflet/dist/leaflet-src.esm.js' }] },
  css: { postcss: { plugins: [isPseudoClass(), selectorNot(), whereFallback] } },
  build: {
    outDir: '../src/wending/server/static',
    emptyOutDir: true,
    // The content security policy allows no fonts or scripts as data URIs.
    assetsInlineLimit: 0,
    target: targets(),
    // A browser may hold an earlier release's files, under the wrong media type, for a year. These names are new to it.
    rolldownOptions: { output: { hashCharacters: 'hex' } },
  },
});
