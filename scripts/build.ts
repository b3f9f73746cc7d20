import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  build as bundle,
  type InputOption,
  type OutputOptions,
  type Plugin,
  type RolldownOutput,
} from 'rolldown'
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from 'rolldown/experimental'
import { build as buildPages } from 'vite'
import { collectLicences } from './licences.ts'

const root = join(import.meta.dirname, '..')
const dist = join(root, 'dist')
const web = join(root, 'apps/web')
const LICENCES = 'THIRD-PARTY-LICENCES.txt'

const PRICE_LIBRARY = join(root, 'packages/analysis/node_modules/@pydantic/genai-prices')

/** Nearly every command needs prices, and the few that it needs load far sooner as JSON than with their library. */
const inlinePrices: Plugin = {
  name: 'inline-prices',
  load: {
    filter: { id: /[\\/]prices[\\/]listed-models\.ts$/ },
    async handler(path) {
      const { LISTED_MODELS } = await import(pathToFileURL(path).href)
      return `export const LISTED_MODELS = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(LISTED_MODELS))})`
    },
  },
}

function bundleForNode(input: InputOption, output: OutputOptions): Promise<RolldownOutput> {
  return bundle({
    cwd: root,
    input,
    platform: 'node',
    // A hook uses its own address only for `createRequire`, which also takes a path, so it need not load `node:url`.
    transform: {
      target: 'node20.19',
      define: output.codeSplitting === false ? { 'import.meta.url': '__filename' } : {},
    },
    // The folders' indexes re-export each other's files, which this step cannot see through, and warns of.
    experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } },
    // `pg` asks for `pg-native` only if told to, which Tidemark never does.
    external: ['better-sqlite3', 'tinypool', 'pg-native'],
    // The hook imports an agent's files by a pattern, which the last two expand.
    plugins: [inlinePrices, viteDynamicImportVarsPlugin(), viteImportGlobPlugin()],
    resolve: {
      mainFields: ['module', 'main'],
      alias: {
        // The profiler keeps a record of every text that is checked, and never frees it.
        '@secretlint/profiler': join(root, 'packages/analysis/src/text/secrets/no-profiler.ts'),
        'signal-exit': join(root, 'packages/config/src/no-exit-handler.ts'),
      },
    },
    output: { dir: dist, ...output },
  })
}

const HOOK_BUNDLES = Object.entries({
  'hook.cjs': 'packages/hook/src/live/main.ts',
  'advisor.cjs': 'packages/hook/src/live/advisor-bundle.ts',
  'saver.cjs': 'packages/hook/src/context-saver/main.ts',
})

rmSync(dist, { recursive: true, force: true })
const [pages, command, ...hooks] = await Promise.all([
  buildPages({
    root: web,
    logLevel: 'warn',
    build: { outDir: join(dist, 'web') },
  }) as Promise<RolldownOutput>,
  // Each command loads only the chunks that it uses, and Node loads CommonJS far sooner than modules.
  // Names stay, for stack traces and profiles.
  bundleForNode(
    ['main', 'reader-thread', 'dashboard/indexer-thread', 'dashboard/report-thread'].map(
      (name) => `apps/cli/src/${name}.ts`,
    ),
    {
      format: 'cjs',
      strict: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      minify: { mangle: false },
    },
  ),
  ...HOOK_BUNDLES.map(([entryFileNames, entry]) =>
    bundleForNode(entry, { format: 'cjs', entryFileNames, codeSplitting: false, minify: true }),
  ),
  // `advisor install` copies each into its client's folder, where the user may want to read it.
  ...['pi', 'opencode'].map((agent) =>
    bundleForNode(`packages/hook/src/agents/${agent}/plugin.ts`, {
      format: 'esm',
      entryFileNames: `${agent}-plugin.js`,
    }),
  ),
])
cpSync(join(root, 'packages/store/migrations'), join(dist, 'migrations'), { recursive: true })
cpSync(join(root, 'plugin/skills/strategic-compact/SKILL.md'), join(dist, 'SKILL.md'))

const filesOf = ({ output }: RolldownOutput): string[] =>
  output.flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((path) => resolve(web, path)),
  )
writeFileSync(
  join(dist, LICENCES),
  collectLicences([...[pages, command, ...hooks].flatMap(filesOf), PRICE_LIBRARY]),
)

// The client copies a plugin's folder when it installs it, so the plugin can use nothing outside it.
for (const [name] of HOOK_BUNDLES) cpSync(join(dist, name), join(root, 'plugin/dist', name))
writeFileSync(join(root, 'plugin/dist', LICENCES), collectLicences(hooks.flatMap(filesOf)))
