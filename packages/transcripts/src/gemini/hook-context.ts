/** Tells what hooks added from what the user or a tool said. The client puts it in a tag, and escapes any `<` in it. */
import { asObject, asObjects, asString } from '../json.ts'

type Split = { ownText: string; hookTexts: string[] }

/** A part of its own, or the start of a prompt that was given on the command line. */
const LEADING = /^(<hook_context>[^<]*<\/hook_context>)(?:\n\n|$)/
const TRAILING = /\n{0,2}(<hook_context>[^<]*<\/hook_context>)$/

function splitOff(pattern: RegExp, text: string): Split {
  const hookText = pattern.exec(text)?.[1]
  return hookText
    ? { ownText: text.replace(pattern, ''), hookTexts: [hookText] }
    : { ownText: text, hookTexts: [] }
}

export const splitToolOutput = (output: string): Split => splitOff(TRAILING, output)

/** A user's message also carries the results of tools. Only what hooks added to those is returned. */
export function splitUserContent(content: unknown): Split {
  // Older clients join the parts into one text.
  if (typeof content === 'string') {
    const start = splitOff(LEADING, content)
    const end = splitOff(TRAILING, start.ownText)
    return { ownText: end.ownText, hookTexts: [...start.hookTexts, ...end.hookTexts] }
  }
  const splits = asObjects(content).map(({ text, functionResponse }) => {
    if (typeof text === 'string') return splitOff(LEADING, text)
    const { output } = asObject(asObject(functionResponse).response)
    return { ...splitToolOutput(asString(output) ?? ''), ownText: '' }
  })
  return {
    ownText: splits.flatMap(({ ownText }) => ownText || []).join('\n'),
    hookTexts: splits.flatMap(({ hookTexts }) => hookTexts),
  }
}
