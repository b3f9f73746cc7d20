import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type BuildOptions, build as bundle, type Metafile } from 'esbuild'
import { build as buildPages, type Rolldown } from 'vite'
import { collectLicences } from './licences.ts'

const root = join(import.meta.dirname, '..')
const dist = join(root, 'dist')
const web = join(root, 'apps/web')
const LICENCES = 'THIRD-PARTY-LICENCES.txt'

const forNode = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  metafile: true,
  minifySyntax: true,
  minifyWhitespace: true,
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  external: ['better-sqlite3', 'tinypool'],
  // The profiler keeps a record of every text that is checked, and never frees it.
  alias: { '@secretlint/profiler': './packages/analysis/src/text/secrets/no-profiler.ts' },
} satisfies BuildOptions

rmSync(dist, { recursive: true, force: true })
const [command, hook, pages] = await Promise.all([
  bundle({
    ...forNode,
    entryPoints: ['main', 'reader-thread', 'dashboard/indexer-thread', 'dashboard/report-thread'].map(
      (name) => `apps/cli/src/${name}.ts`,
    ),
    entryNames: '[name]',
    // Each command loads only the chunks that it uses.
    splitting: true,
    format: 'esm',
    // Bundled CommonJS libraries call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  }),
  // The agent waits for the hook after every tool call, and Node starts CommonJS sooner than a module.
  bundle({
    ...forNode,
    entryPoints: {
      hook: 'packages/hook/src/live/main.ts',
      advisor: 'packages/hook/src/live/advisor-bundle.ts',
      saver: 'packages/hook/src/context-saver/main.ts',
    },
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    minifyIdentifiers: true,
    // It is only ever given to `createRequire`, which also takes a path.
    define: { 'import.meta.url': '__filename' },
  }),
  buildPages({ root: web, logLevel: 'warn', build: { outDir: join(dist, 'web') } }),
])
cpSync(join(root, 'packages/store/migrations'), join(dist, 'migrations'), { recursive: true })
cpSync(join(root, 'plugin/skills/strategic-compact/SKILL.md'), join(dist, 'SKILL.md'))

const filesOf = ({ inputs }: Metafile): string[] => Object.keys(inputs).map((path) => resolve(root, path))
const pageFiles = (pages as Rolldown.RolldownOutput).output.flatMap((file) =>
  file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((path) => resolve(web, path)),
)
writeFileSync(
  join(dist, LICENCES),
  collectLicences([...filesOf(command.metafile), ...filesOf(hook.metafile), ...pageFiles]),
)

// The client copies a plugin's folder when it installs it, so the plugin can use nothing outside it.
for (const name of ['hook.cjs', 'advisor.cjs', 'saver.cjs'])
  cpSync(join(dist, name), join(root, 'plugin/dist', name))
writeFileSync(join(root, 'plugin/dist', LICENCES), collectLicences(filesOf(hook.metafile)))
