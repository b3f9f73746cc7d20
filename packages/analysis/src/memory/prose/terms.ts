/** The words by which two texts are compared. */

const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can cannot could did
  do does doing done down each either even for from get gets got had has have he her here him his how i if in into is it
  its just let lets like may me might more most must my need needs no nor not now of off ok okay on once one only or other
  our out over please same see shall she should so some still such than that the their them then there these they this
  those through to too under up us use used uses using very via want was way we well were what when where whether which
  while who why will with would yes yet you your actually already instead really currently basically`.split(
    /\s+/,
  ),
)
/** Scripts that put no space between words, or attach particles to them. They are compared by pairs of letters. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`
const SPACED_LETTER = String.raw`(?:[a-zA-Z0-9_]|(?![${UNSPACED}])[\p{L}\p{M}\p{N}])`
const TOKEN = new RegExp(String.raw`[${UNSPACED}]+|${SPACED_LETTER}+(?:['’][a-z]{1,2}\b)?`, 'gu')
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u')
const HASH = /^(?=[a-f]*\d)[0-9a-f]{7,64}$/
const COMPOUND = /[a-z0-9][A-Z]|[A-Z]{2}[a-z]{2}|[^_]_+[^_]/
const WORD_BREAK = /_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/
const ENDING = /(?<=.{3})(?:ations?|ions?|ing|ie[sd]|ed|es|ly|(?<!s)s|e|y)$/
const STEM_CHARS = 6
const MAX_TOKEN_CHARS = 80
export const SHORT_HASH_CHARS = 7

/** Marks a term that is a name or a hash, which a paraphrase cannot replace. */
const NAME_MARK = '#'

export const isName = (term: string): boolean => term.startsWith(NAME_MARK)

function addWord(terms: Set<string>, word: string): void {
  if (/n['’]t$/.test(word)) return
  const lower = word.toLowerCase().replace(/['’].*/, '')
  if (lower.length < 2 || STOP_WORDS.has(lower)) return
  terms.add(/^\d/.test(lower) ? lower : lower.replace(ENDING, '').slice(0, STEM_CHARS))
}

function addPairs(terms: Set<string>, run: string): void {
  const letters = Array.from(run)
  if (letters.length === 1) terms.add(run)
  for (let index = 1; index < letters.length; index++) terms.add(`${letters[index - 1]}${letters[index]}`)
}

/** With `hasParts`, `parseConfig` also counts as "parse" and "config". */
export function termsOf(text: string, { hasParts = false } = {}): Set<string> {
  const terms = new Set<string>()
  for (const token of new Set(text.normalize().match(TOKEN))) {
    if (STARTS_UNSPACED.test(token)) addPairs(terms, token)
    else if (token.length > MAX_TOKEN_CHARS) continue
    else if (HASH.test(token)) terms.add(NAME_MARK + token.slice(0, SHORT_HASH_CHARS))
    else if (!COMPOUND.test(token)) addWord(terms, token)
    else {
      terms.add(NAME_MARK + token.replaceAll('_', '').toLowerCase())
      if (hasParts) for (const part of token.split(WORD_BREAK)) addWord(terms, part)
    }
  }
  return terms
}

export function countShared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let count = 0
  for (const term of a) count += Number(b.has(term))
  return count
}

/** From 0 for no term in common to 1 for the same terms. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const sharedCount = countShared(a, b)
  return sharedCount === 0 ? 0 : sharedCount / (a.size + b.size - sharedCount)
}

const ENGLISH_WORD =
  /\b(?:the|and|that|this|with|you|not|for|it|is|are|to|of|we|can|please|should|don't|use|what|how|why|add|fix|make|run)\b/i
const FOREIGN_WORD =
  /(?<!\p{L})(?:und|nicht|bitte|der|das|ist|les|des|une|pas|est|pour|que|los|las|por|para|una|não|com|che|per|het|een|niet|och|inte|nie|się|yang|dan|bir)(?!\p{L})/iu
const FOREIGN_LETTER = /(?![a-z])\p{L}/giu
const MAX_FOREIGN_SHARE = 0.15

/** A terse line with no telling word either way counts as English. */
export function isEnglish(written: string): boolean {
  const text = written.normalize()
  const foreignCount = text.match(FOREIGN_LETTER)?.length ?? 0
  if (foreignCount > text.length * MAX_FOREIGN_SHARE) return false
  return ENGLISH_WORD.test(text) || (foreignCount === 0 && !FOREIGN_WORD.test(text))
}

/** A few words of another script among English ones may be all that a sentence says. */
export function mayBeTranslated(text: string): boolean {
  return /(?:(?!\p{sc=Latin})\p{L}){2}/u.test(text) || !isEnglish(text)
}

/** Only the letters and digits, between single spaces, so that a quotation is found however it is laid out. */
export function flatten(text: string): string {
  const words =
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return ` ${words.join(' ')} `
}

const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, 'gu')

/** Makes a word of each letter of such scripts, so that a search can find a run of them as a phrase. */
export function spaceOut(text: string): string {
  return text.normalize().replace(UNSPACED_LETTER, ' $& ')
}
