/** The client's environment variables that bear on compaction. */
const NAMES = [
  'ANTHROPIC_MODEL',
  'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE',
  'CLAUDE_CODE_AUTO_COMPACT_WINDOW',
  'CLAUDE_CODE_DISABLE_1M_CONTEXT',
  'DISABLE_AUTO_COMPACT',
  'DISABLE_COMPACT',
] as const

export type CompactionVariables = Partial<Record<(typeof NAMES)[number], string>>

export function pickCompactionVariables(variables: Record<string, string | undefined>): CompactionVariables {
  return Object.fromEntries(NAMES.flatMap((name) => (variables[name] ? [[name, variables[name]]] : [])))
}
