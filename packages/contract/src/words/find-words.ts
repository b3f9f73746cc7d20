/** Where the words of a search stand in a text, as the index matches them: at a word's start, in any case or accent. */

export type Span = { start: number; end: number }

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu
/** These scripts put no space between words, so a match can start anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** The spans come in order, and never overlap. */
export function findWords(text: string, typed: string): Span[] {
  const wanted = (typed.match(WORD) ?? []).map((word) => ({ word: word.normalize(), folded: fold(word) }))
  return [...text.matchAll(WORD)].flatMap(({ 0: found, index }) => {
    if (UNSPACED.test(found)) {
      const word = wanted.find((each) => found.includes(each.word))?.word
      if (word !== undefined)
        return { start: index + found.indexOf(word), end: index + found.indexOf(word) + word.length }
    }
    const foundFolded = fold(found)
    return wanted.some(({ folded }) => foundFolded.startsWith(folded))
      ? { start: index, end: index + found.length }
      : []
  })
}
