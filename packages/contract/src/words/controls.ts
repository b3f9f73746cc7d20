/** Characters in a transcript that would act instead of showing: in a terminal, a page or a file. */

/** Each of these marks sets the direction of the text after it, until another ends it. */
export const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g

/** Writes a character as a JSON escape, such as `\u001b`. */
export function spellOut(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Transcript text must not drive the terminal, so its control characters are spelled out. */
export function escapeControls(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, spellOut).replace(DIRECTION_MARKS, spellOut)
}

/** For a name in a document, where a line break would end its row. */
export function showOnOneLine(text: string): string {
  return escapeControls(text).replace(/[\n\t\u2028\u2029]/g, spellOut)
}
