import { addToGroup } from '../../lists.ts'
import { plainLines } from './lines.ts'
import { SIGNAL_PATTERN, SIGNALS, type Signal } from './signals.ts'

export type SignalLine = {
  signal: Signal
  lineIndex: number
  /** Without a task runner's prefix. */
  text: string
  /** The pattern's named groups. */
  fields: Partial<Record<string, string>>
}

/** Each signal's lines, in the output's order. */
export type Signals = ReadonlyMap<Signal, SignalLine[]>

/** What mise, turbo, pnpm and docker compose put before each line of a task's output. */
const TASK_PREFIX =
  /^(?:\[[\w:./@-]+\]|[\w@/.-]+:[a-z][\w:-]*:|[\w@/.-]+ (?:test|build|typecheck)[\w:-]*:|[\w.-]+-\d+ +\|)\s+/

function matchLine(text: string, lineIndex: number): SignalLine | null {
  const fields = SIGNAL_PATTERN.exec(text)?.groups
  const signal = fields && SIGNALS.find((name) => fields[name] !== undefined)
  return signal ? { signal, lineIndex, text, fields } : null
}

export function findSignals(lines: string[]): Signals {
  const signals = new Map<Signal, SignalLine[]>()
  for (const [lineIndex, line] of lines.entries()) {
    const prefix = TASK_PREFIX.exec(line)?.[0]
    const found =
      (prefix === undefined ? null : matchLine(line.slice(prefix.length), lineIndex)) ??
      matchLine(line, lineIndex)
    if (found) addToGroup(signals, found.signal, found)
  }
  return signals
}

/** Reads a shell command's output, or the excerpt of it. */
export function readSignals(output: string): Signals {
  return findSignals(plainLines(output))
}
