import { plainLines } from './lines.ts'
import { findSignals, type Signals } from './read-signals.ts'
import { SIGNALS, type Signal } from './signals.ts'

const MAX_SHELL_EXCERPT_CHARS = 800
const MAX_ERROR_EXCERPT_CHARS = 300
const CAUSE_LINE_COUNT = 3

/** One line proves a signal. More are kept where each adds something: another commit, another failure. */
const LINES_KEPT: Partial<Record<Signal, number>> = {
  committed: 10,
  echoed: 6,
  logged: 3,
  testsFailed: 3,
  buildFailed: 3,
  error: 2,
}

const NAMES_A_CAUSE =
  /error|fail|fatal|cannot|can't|could not|unable|denied|not found|no such|invalid|unknown|conflict/i

/** Line indexes, the most needed first: one line of each signal, then the further ones. */
function rankSignalLines(signals: Signals): number[] {
  const found = SIGNALS.filter((signal) => signals.has(signal))
  const kept = found.map((signal) => (signals.get(signal) ?? []).slice(0, LINES_KEPT[signal] ?? 1))
  return [...kept.flatMap((lines) => lines.slice(0, 1)), ...kept.flatMap((lines) => lines.slice(1))].map(
    (line) => line.lineIndex,
  )
}

function findCauseLines(lines: string[]): number[] {
  return lines.flatMap((line, index) => (NAMES_A_CAUSE.test(line) ? [index] : []))
}

/** A program's last complaints, or else its last line. */
function rankCauseLines(lines: string[]): number[] {
  const causes = findCauseLines(lines)
  return causes.length > 0 ? causes.slice(-CAUSE_LINE_COUNT).reverse() : [lines.length - 1]
}

function joinWithin(lines: string[], rankedIndexes: number[], maxChars: number): string {
  const chosen: number[] = []
  let chars = -1
  for (const index of new Set(rankedIndexes)) {
    const line = lines[index]
    if (line === undefined || chars + line.length + 1 > maxChars) continue
    chars += line.length + 1
    chosen.push(index)
  }
  return chosen
    .sort((a, b) => a - b)
    .map((index) => lines[index])
    .join('\n')
}

/** All that the index keeps of a shell command's output: the lines that carry a verdict or explain an error. */
export function excerptShellOutput(output: string, isError: boolean): string {
  const lines = plainLines(output)
  const ranked = [...rankSignalLines(findSignals(lines)), ...(isError ? rankCauseLines(lines) : [])]
  return joinWithin(lines, ranked, MAX_SHELL_EXCERPT_CHARS)
}

/** What went wrong in a tool other than the shell: the first line and the first cause. The rest tends to quote a file. */
export function excerptError(text: string): string {
  const lines = plainLines(text)
  return joinWithin(lines, [0, ...findCauseLines(lines).slice(0, 1)], MAX_ERROR_EXCERPT_CHARS)
}
