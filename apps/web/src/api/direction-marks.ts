/** A direction mark in a title or a path would turn around the sentence that quotes it, figures included. */
import { DIRECTION_MARKS } from '@tidemark/contract/words/controls'

/** What `showMarks` writes, once it is part of a URL. */
const SHOWN_IN_URL = /%E2%9F%A8U%2B(202[A-E]|206[6-9])%E2%9F%A9/g

/** Writes each direction mark as its code, such as ⟨U+202E⟩. */
export function showMarks(text: string): string {
  return text.replace(DIRECTION_MARKS, (mark) => `⟨U+${mark.charCodeAt(0).toString(16).toUpperCase()}⟩`)
}

/** The server knows a project or an id by its real characters. */
export function restoreMarks(url: string): string {
  return url.replace(SHOWN_IN_URL, (_shown, code: string) =>
    encodeURIComponent(String.fromCharCode(Number.parseInt(code, 16))),
  )
}
