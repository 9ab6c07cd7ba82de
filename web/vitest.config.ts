import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // Without this, Svelte gives its server build, in which nothing is reactive.
  resolve: { conditions: ['browser'] },
  test: {
    include: ['tests/**/*.test.ts'],
    environment: 'happy-dom',
    // With reduced motion the map moves at once, so no test waits for an animation.
    environmentOptions: { happyDOM: { settings: { device: { prefersReducedMotion: 'reduce' } } } },
    setupFiles: ['tests/support/setup.ts'],
    pool: 'threads',
    isolate: false,
    unstubGlobals: true,
    expect: { requireAssertions: true },
  },
});
