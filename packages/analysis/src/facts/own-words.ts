/** Tells what the user wrote from what they pasted. */

/** Shell prompts, time stamps, log levels, stack frames, compiler messages, diffs, drawn boxes and data. */
const PASTED_LINE =
  /^\s*(?:[$❯>⎿│╭╰├└⏺●{}[\]]|===|---|\+\+\+|@@|\d{4}[-/]\d\d[-/]\d\d|\[?(?:[A-Z][a-z]{2} +\d\d? )?\d\d:\d\d:\d\d|"[^"]{1,80}":|at \S+ ?\(|File ".*", line|(?:INFO|WARN|DEBUG|ERROR|FAIL|PASS)\b|(?:\w{0,40}Error|error|fatal|panic|warning|Traceback|npm ERR!)[: ]\S*[: ]|\S+\.\w+:\d+:)/
/** Code, columns, `key=value` logs, and a label with nothing but a path after it. */
const CODE_LINE = /[;{}]$|\S {3,}\S|\t|\w=\S+ \w+=\S+ \w+=|^\w+: \/\S+$/

/** The prompt with what was pasted blanked out, so that offsets stay as they are. */
export function ownWords(prompt: string): string {
  let [isInFence, isInPaste] = [false, false]
  const lines = prompt.split('\n').map((line) => {
    const isFence = /^\s*```/.test(line)
    if (isFence && line.split('```').length % 2 === 0) isInFence = !isInFence
    // A paste runs to the next empty line.
    isInPaste = line.trim() !== '' && (isInPaste || PASTED_LINE.test(line))
    return isFence || isInFence || isInPaste || CODE_LINE.test(line.trim()) ? ' '.repeat(line.length) : line
  })
  return lines.join('\n')
}
