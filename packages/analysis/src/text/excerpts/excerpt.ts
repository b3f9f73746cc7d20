import { plainLines, shorten, wholeLines } from './lines.ts'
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

/** The best lines that fit once they are shortened. They are returned whole, since a cut could part a secret from its name. */
function chooseLines(output: string, rank: (lines: string[]) => number[], maxChars: number): string {
  const whole = wholeLines(output)
  const lines = whole.map(shorten)
  const chosen: number[] = []
  let chars = -1
  for (const index of new Set(rank(lines))) {
    const line = lines[index]
    if (line === undefined || chars + line.length + 1 > maxChars) continue
    chars += line.length + 1
    chosen.push(index)
  }
  return chosen
    .sort((a, b) => a - b)
    .map((index) => whole[index])
    .join('\n')
}

/** The lines of a shell command's output that carry a verdict or explain an error. */
export function chooseShellLines(output: string, isError: boolean): string {
  const rank = (lines: string[]): number[] => [
    ...rankSignalLines(findSignals(lines)),
    ...(isError ? rankCauseLines(lines) : []),
  ]
  return chooseLines(output, rank, MAX_SHELL_EXCERPT_CHARS)
}

/** What went wrong in a tool other than the shell: the first line and the first cause. The rest tends to quote a file. */
export function chooseErrorLines(text: string): string {
  return chooseLines(text, (lines) => [0, ...findCauseLines(lines).slice(0, 1)], MAX_ERROR_EXCERPT_CHARS)
}

export function toExcerpt(chosenLines: string): string {
  return plainLines(chosenLines).join('\n')
}

/** What the index keeps of a shell command's output, but with no masking. */
export function excerptShellOutput(output: string, isError: boolean): string {
  return toExcerpt(chooseShellLines(output, isError))
}
