/** Characters in a transcript that would act instead of showing: in a terminal, a page or a file. */

/** Each turns the text after it around, until another ends it. */
export const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g

/** As JSON spells it. */
export function spellOut(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
}
