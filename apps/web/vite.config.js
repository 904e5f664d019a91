import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const bundled = new Set([createRequire(import.meta.url).resolve('tailwindcss/package.json')]);

/** Lists every module that is bundled, for the package's licence notices. */
const listModules = () => ({
  name: 'list-modules',
  apply: 'build',
  generateBundle(_, bundle) {
    for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) bundled.add(id);
  },
  writeBundle: () => writeFile(join(import.meta.dirname, 'dist/modules.json'), JSON.stringify([...bundled])),
});

/** The entry only opens the socket. The rest is fetched beside it, and not after it. */
const preloadPage = () => ({
  name: 'preload-page',
  apply: 'build',
  transformIndexHtml(_, { bundle }) {
    const page = Object.values(bundle).find(({ facadeModuleId }) => facadeModuleId?.endsWith('/render.tsx'));
    return [page.fileName, ...page.imports].map((file) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', href: `./${file}` },
      injectTo: 'head',
    }));
  },
});

export default defineConfig({
  base: './',
  plugins: [react(), tailwind(), listModules(), preloadPage()],
  worker: { format: 'es', plugins: () => [listModules()] },
  build: { outDir: 'dist/page', target: 'es2023', modulePreload: { polyfill: false }, reportCompressedSize: false },
});
