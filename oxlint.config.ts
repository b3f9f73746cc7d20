import { defineConfig, type OxlintOverride } from 'oxlint'

const NODE = 'node:**'
const SQLITE = ['better-sqlite3', 'drizzle-orm']
const POSTGRES = ['pg', 'pg-connection-string']
const OF_SYNC = [NODE, '@analysis', '@config', '@contract', '@store', '@transcripts']
const OF_HOOK = [NODE, '@advisor', '@analysis', '@config', '@contract/words', '@transcripts']

/** Of Tidemark's packages, Node's modules and the database libraries, all that a folder may import. */
type Boundary = { imports: string[]; typesOnly?: string[]; never?: string[] }

/** A later line replaces an earlier one for the files that both match. Without `NODE`, no file can be touched. */
const BOUNDARIES: Record<string, Boundary> = {
  // A new package may import nothing until it has a line here.
  '{apps,packages}/*/src/**': { imports: [] },
  // Some agents keep their transcripts in SQLite.
  'packages/transcripts/src/**': { imports: [NODE, 'better-sqlite3'] },
  'packages/config/src/**': { imports: [NODE] },
  'packages/simulator/src/**': { imports: [NODE, 'better-sqlite3'] },
  'packages/contract/src/**': { imports: [] },
  'packages/contract/src/v1/**': { imports: [], never: ['..'] },
  'packages/contract/src/pages/**': { imports: [], never: ['../words'] },
  'packages/analysis/src/**': {
    imports: ['@contract/*/enums', '@transcripts/remote'],
    typesOnly: ['@transcripts', '@contract'],
  },
  'packages/advisor/src/**': {
    imports: ['@analysis', '@contract/words/format', '@contract/*/enums', '@transcripts/events'],
    typesOnly: ['@config/advisor/settings'],
    never: ['@analysis/cost/prices'],
  },
  'packages/hook/src/**': { imports: OF_HOOK },
  // These share the indexer's rows, its masking and its list of forgotten sessions.
  'packages/hook/src/context-saver/load-conversation.ts': {
    imports: [...OF_HOOK, '@indexer/to-rows', '@store/sightings'],
  },
  'packages/hook/src/upkeep/**': {
    imports: [...OF_HOOK, '@indexer/find-checkout', '@store/database', '@store/upkeep'],
  },
  'packages/store/src/**': {
    imports: [
      NODE,
      ...SQLITE,
      '@analysis',
      '@transcripts/hash-key',
      '@transcripts/opaque-key',
      '@transcripts/plan-readings',
    ],
    typesOnly: ['@transcripts'],
  },
  'packages/indexer/src/**': {
    imports: [NODE, '@transcripts', '@analysis', '@config/checkout', '@config/advisor', '@store'],
  },
  'packages/sync/src/**': { imports: OF_SYNC },
  'packages/sync/src/postgres/**': { imports: [NODE, ...POSTGRES] },
  'packages/reports/src/**': {
    imports: [NODE, '@transcripts', '@analysis', '@advisor', '@config', '@store', '@contract'],
  },
  'apps/server/src/**': { imports: ['node:crypto', 'node:net', '@reports', '@contract'] },
  // It asks the system which user is at the other end of a connection.
  'apps/server/src/peer.ts': { imports: [NODE] },
  'apps/web/src/**': { imports: ['@contract'] },
  // The demo ships, and the transcripts that only tests need do not.
  'apps/cli/src/**': { imports: [NODE, '@*'], never: ['@web', '@simulator/agents', '@simulator/scenarios'] },
}

/** `@store` stands for `@tidemark/store`, and every name also for what is under it. */
const inFull = (name: string): string => name.replace(/^@/, '@tidemark/')
const toRegex = (names: string[]): string => `^(${names.map(inFull).join('|').replaceAll('.', '\\.')})(/|$)`
const toGlobs = (names: string[]): string[] => names.map(inFull).flatMap((name) => [name, `${name}/**`])
const except = (names: string[]): string[] => toGlobs(names).map((glob) => `!${glob}`)

/** A relative path that leaves `src` has to name one of these folders to reach any code. */
const LEAVES_PACKAGE = '^[./](.*/)?(src|test|scripts|bench|e2e|bin|dist|node_modules)/'

function enforce([files, { imports, typesOnly = [], never = [] }]: [string, Boundary]): OxlintOverride {
  const message = 'See BOUNDARIES in oxlint.config.ts.'
  // An exception (`!`) overrules every group, and each regex that comes after it.
  const patterns = [
    { regex: LEAVES_PACKAGE, message: 'Import another package by its name.' },
    { regex: toRegex([...never, 'node:sqlite']), message },
    { group: except(imports) },
    { regex: toRegex(typesOnly), allowTypeImports: true, message },
    { group: [...toGlobs(['@*', NODE, ...SQLITE, ...POSTGRES]), ...except(typesOnly)], message },
  ]
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

const DRIZZLE_METHODS = ['run', 'all', 'get', 'values', 'select', 'insert', 'update', 'delete']
const NO_SQL = 'Only packages/store speaks SQL. Add a query there.'

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'prefer-const': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    // The boundaries know Node's modules by this prefix.
    'unicorn/prefer-node-protocol': 'error',
    'typescript/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    'typescript/no-explicit-any': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/explicit-module-boundary-types': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
  },
  overrides: [
    ...Object.entries(BOUNDARIES).map(enforce),
    {
      files: ['{apps,packages}/*/src/**'],
      excludeFiles: ['packages/store/**', 'apps/web/**'],
      rules: {
        'no-restricted-properties': [
          'error',
          { property: '$client', message: NO_SQL },
          ...DRIZZLE_METHODS.map((property) => ({ object: 'store', property, message: NO_SQL })),
          { property: 'getBuiltinModule', message: 'Import it, so that the boundaries apply.' },
        ],
      },
    },
    {
      files: ['apps/web/src/**'],
      plugins: ['react', 'jsx-a11y'],
      rules: {
        'react/rules-of-hooks': 'error',
        'react/exhaustive-deps': 'error',
        'react/no-danger': 'error',
        'no-restricted-globals': ['error', 'localStorage', 'sessionStorage'],
      },
    },
    {
      files: ['**/test/**', 'e2e/**', '**/*.js'],
      rules: { 'typescript/explicit-module-boundary-types': 'off' },
    },
  ],
})
