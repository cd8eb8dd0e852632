import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, transformWithEsbuild, type Plugin } from 'vite';

const server = process.env.BAIZE_URL ?? 'http://127.0.0.1:8080';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Writes `/sw.js`, with the list of the files it keeps. Its bytes change when any of them does. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const contents = new Map<string, string | Uint8Array>();
    for (const file of readdirSync(join(root, 'public')))
      contents.set(`/${file}`, readFileSync(join(root, 'public', file)));
    for (const file of Object.values(bundle))
      contents.set(`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source);

    const hash = createHash('sha256');
    for (const content of contents.values()) hash.update(content);
    const release = { name: hash.digest('hex').slice(0, 16), files: [...contents.keys()] };

    const source = join(root, 'worker/sw.ts');
    const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source, {
      format: 'iife',
      minify: true,
      define: { RELEASE: JSON.stringify(release) },
    });
    this.emitFile({ type: 'asset', fileName: 'sw.js', source: code });
  },
};

export default defineConfig({
  plugins: [serviceWorker],
  build: {
    outDir: '../../build-web',
    // The content security policy takes files from the server only.
    assetsInlineLimit: 0,
    // Areas share their classes, so every face needs every style.
    cssCodeSplit: false,
    rollupOptions: {
      // Libraries mark files "use client" for server rendering, which a bundle has no use for.
      onwarn: (warning, warn) => {
        if (warning.code !== 'MODULE_LEVEL_DIRECTIVE') warn(warning);
      },
    },
  },
  server: {
    proxy: {
      '/api/': { target: server },
      '/ws/': { target: server, ws: true },
    },
  },
});
