import { defineConfig } from 'vite';

const server = process.env.BAIZE_URL ?? 'http://127.0.0.1:8080';

export default defineConfig({
  build: {
    outDir: '../../build-web',
    // The content security policy takes files from the server only.
    assetsInlineLimit: 0,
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
