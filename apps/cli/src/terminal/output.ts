/** Results go to stdout; progress and warnings to stderr. */
import { escapeControls, spellOut } from '@tidemark/contract/words/controls'

/** A line break in a name or a path would start a line that passes for Tidemark's own. */
export function keepOnLine(text: string): string {
  return text.replaceAll('\n', spellOut)
}

export function print(text: string): void {
  process.stdout.write(`${escapeControls(text)}\n`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2))
}

/** A message may quote a database's URL that was typed in the wrong place. */
export const hidePasswords = (message: string): string =>
  message
    .replace(/(postgres(?:ql)?:\/\/[^\s:@]*:)\S*@/gi, '$1***@')
    .replace(/(\bpassword=)[^\s&'"]+/gi, '$1***')

export function tell(message: string): void {
  process.stderr.write(`${escapeControls(hidePasswords(message))}\n`)
}

export function warn(message: string): void {
  tell(`warning: ${message}`)
}

/** Two columns: a label, and what is said of it. */
export function alignRows(rows: [label: string, value: string][]): string {
  const width = Math.max(...rows.map(([label]) => label.length))
  return rows.map(([label, value]) => `  ${label.padEnd(width)}  ${keepOnLine(value)}`).join('\n')
}
