import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts', 'e2e/node/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
