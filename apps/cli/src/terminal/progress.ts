import type { Progress } from '@tidemark/contract/pages/status'
import { countOf, formatCount } from '@tidemark/contract/words/format'

type Shown = Omit<Progress, 'error' | 'phase'> & { phase: Progress['phase'] | 'pulling' }

const CLEAR_LINE = '\r\u001b[K'
/** Quick work needs no progress, and a log needs few lines of it. */
const QUIET_START_MS = 300
const LOG_EVERY_MS = 2000

function describe({ phase, doneCount, totalCount }: Shown): string | null {
  if (phase === 'reading') return `Reading ${formatCount(doneCount)} of ${countOf(totalCount, 'file')}`
  if (phase === 'analysing') return `Analysing ${formatCount(doneCount)} of ${countOf(totalCount, 'session')}`
  if (phase === 'pulling') return `Receiving: ${countOf(doneCount, 'session')} so far`
  return phase === 'following' ? 'Another Tidemark is indexing; following it' : null
}

/** One line that rewrites itself on a terminal. */
export function progressLine(): { show: (progress: Shown) => void; clear: () => void } {
  const { isTTY } = process.stderr
  let showAtMs = performance.now() + QUIET_START_MS
  let shownText: string | null = null
  const clear = (): void => {
    if (isTTY && shownText !== null) process.stderr.write(CLEAR_LINE)
    shownText = null
  }
  const show = (progress: Shown): void => {
    const text = describe(progress)
    if (text === null) return clear()
    if (text === shownText || performance.now() < showAtMs) return
    process.stderr.write(isTTY ? CLEAR_LINE + text : `${text}\n`)
    shownText = text
    if (!isTTY) showAtMs = performance.now() + LOG_EVERY_MS
  }
  return { show, clear }
}
