/** Apart from the schemas, so that the dashboard can use them without loading Zod. */
import type { Source } from '../pages/window.ts'

export const SOURCE_NAMES: Record<Source, string> = {
  standing: 'Standing config',
  summary: 'Summaries',
  prompts: 'Your prompts',
  output: 'Model output',
  reads: 'File reads',
  results: 'Other tool results',
  injected: 'Added by the client',
  unattributed: 'Unattributed',
}
