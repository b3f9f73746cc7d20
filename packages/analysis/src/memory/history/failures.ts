/** What went wrong in a call, and how to tell that the same went wrong again. */
import type { JudgedUse } from '../../outcomes/index.ts'
import { plain } from '../prose/passages.ts'

export type Failure = {
  use: JudgedUse
  /** The lines that say why, exactly. */
  error: string
  /** Equal for the same program that failed in the same way, whatever its arguments. */
  key: string
}

const MAX_ERROR_LINES = 3
/** Lines that say that something failed, or passed, and not why. */
const NO_CAUSE = /^(?:Exit code|exit status) \d+$|^FAIL$|^(?:ok|\?)\s|^[^\p{L}\p{N}]*$/u
/** A line that names a place, a test or a kind of error. */
const POINTED = /\w\.\w{1,5}:\d|\bTest[A-Z_]|\btest_|\w(?:Error|Exception)\b/
/** Numbers, hashes and UUIDs differ from one try to the next without making it another try. */
const ID = /\b(?=[a-f]*\d)[0-9a-f]{7,64}\b|\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\d+/g

const withoutIds = (text: string): string => plain(text).replace(ID, '0')

/** A command without its ids, its quoted arguments and the filters that its output goes through. */
export function commandKey({ call }: JudgedUse): string {
  const unquoted = (call.text ?? '').replace(/ --?[\w-]+[ =](?:'[^']*'|"[^"]*")/g, '')
  return withoutIds(unquoted.replace(/ 2>&1| \| (?:head|tail)\b[^|;&]*/g, ''))
}

/** A tool other than the shell gives the same few errors for every file, so its file is part of its name. */
function programOf({ call, checks, mainCommand }: JudgedUse): string {
  if (call.tool !== 'shell') return `${call.name} ${call.path}`
  return checks.find(({ isPassed }) => !isPassed)?.label.split(' ')[0] ?? mainCommand?.program ?? ''
}

export function hasCallFailed({ result, checks }: JudgedUse): boolean {
  return result.status === 'error' || checks.some(({ isPassed }) => !isPassed)
}

/** A command that fails without any output, as a search that finds nothing does, is left out. */
export function findFailures(uses: JudgedUse[]): Failure[] {
  return uses.filter(hasCallFailed).flatMap((use) => {
    const lines = (use.result.text ?? '')
      .split('\n')
      .map((line) => line.replace(/<\/?tool_use_error>/g, '').trim())
    const causes = lines.filter((line) => !NO_CAUSE.test(line))
    const telling = causes
      .toSorted((a, b) => Number(POINTED.test(b)) - Number(POINTED.test(a)))
      .slice(0, MAX_ERROR_LINES)
    const error = [...new Set(causes.filter((line) => telling.includes(line)))].join('\n')
    return error === '' ? [] : { use, error, key: `${programOf(use)}\n${withoutIds(error)}` }
  })
}
