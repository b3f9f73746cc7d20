const MAX_LINE_CHARS = 160
const TAIL_CHARS = 40

// oxlint-disable-next-line no-control-regex
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[ -/]*[0-~])/g
// oxlint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g
const LONE_SURROGATE = /\p{Surrogate}/gu

/** Keeps both ends, since a line's verdict may stand at either. Shortening twice changes nothing. */
export function shorten(line: string): string {
  if (line.length <= MAX_LINE_CHARS) return line
  const head = line.slice(0, MAX_LINE_CHARS - TAIL_CHARS - 1)
  return `${head}…${line.slice(-TAIL_CHARS)}`.replace(LONE_SURROGATE, '')
}

/** The non-blank lines, as plain text. A carriage return ends a line too, as in progress bars. */
export function wholeLines(output: string): string[] {
  return output
    .replace(TERMINAL_ESCAPE, '')
    .replace(CONTROL_CHARACTER, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '')
}

/** The same, each of bounded length. */
export function plainLines(output: string): string[] {
  return wholeLines(output).map(shorten)
}
