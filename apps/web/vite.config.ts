import tailwind from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { markdownPlugin } from './src/pages/formulas/markdown-plugin.ts'

export default defineConfig({
  plugins: [react(), tailwind(), markdownPlugin()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The oldest browsers that Tailwind 4 supports.
    target: ['safari16.4', 'firefox128', 'chrome111'],
    // All pages are in one script, which comes from this machine.
    chunkSizeWarningLimit: 1500,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
})
