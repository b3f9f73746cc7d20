import type { SkipReason } from '../pages/sources.ts'

export const SKIP_EXPLANATIONS: Record<SkipReason, string> = {
  damaged: 'not valid JSON; any whole record on the line was still read',
  'too-large': 'past the limits for one line (128 MB, 3 million values or 1,000 levels deep)',
  unfinished: 'the last line is cut off; it is read when the file grows',
}
