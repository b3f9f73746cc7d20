/** A user's regular expression, which may backtrack for ever. */
import { type Context, createContext, Script } from 'node:vm'

const TIMEOUT_MS = 250
const MAX_TEXT_CHARS = 10_000

let sandbox: { context: Context; script: Script } | undefined

export function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source))
  } catch {
    return false
  }
}

/** Only `vm` can interrupt a match. A pattern that has run out of time once matches nothing from then on. */
export function toMatcher(source: string): (text: string) => boolean {
  const pattern = new RegExp(source)
  let hasTimedOut = false
  return (text) => {
    if (hasTimedOut) return false
    sandbox ??= { context: createContext(), script: new Script('pattern.test(text)') }
    Object.assign(sandbox.context, { pattern, text: text.slice(0, MAX_TEXT_CHARS) })
    try {
      return sandbox.script.runInContext(sandbox.context, { timeout: TIMEOUT_MS }) === true
    } catch {
      hasTimedOut = true
      return false
    }
  }
}
