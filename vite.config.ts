import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offlinePlugin } from './scripts/offline-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [react(), offlinePlugin()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    chunkSizeWarningLimit: 600,
    // The entry would otherwise list every chunk of every lazy view. Their styles are still listed.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, chunks, { hostId, hostType }) =>
        hostType === 'js' && hostId.includes('/index-') ? [] : chunks,
    },
  },
});
