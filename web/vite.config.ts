import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte(), icons({ compiler: 'svelte', scale: 1 })],
  build: {
    outDir: '../src/wending/server/static',
    emptyOutDir: true,
    // The content security policy allows no fonts or scripts as data URIs.
    assetsInlineLimit: 0,
    target: ['es2022', 'safari15.4'],
  },
});
