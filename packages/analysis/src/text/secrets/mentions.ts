/** A random string is a secret where its line speaks of one, however the sentence or the code is put. */
import { wordsOf } from './names.ts'
import { findMatches, type Span } from './span.ts'

const NEAR_CHARS = 60
/** A word of its own, and so no part of a path, an address or a longer name. */
const LONG_WORD = /(?<=^|[\s"'`(=:])[A-Za-z\d][\w+/-]{15,200}={0,2}(?=$|[\s"'`),;]|[.!?](?:\s|$))/g
const MENTION = /(?<![\w/.-])(?:(?:api ?)?key|token|secret|password|credentials?)(?![\w/-]|\.\w)/i
/** What else a random string may be. */
const OTHER_MEANING =
  /(?:\b|_)(?:commit|git|sha\d*|md5|hash|digest|checksum|fingerprint|id|uuid|session|public|cache|primary|foreign|idempotency|ssh-\w+)s?\b|[a-z]Id\b/i

function isRandom(word: string): boolean {
  if (/^[a-f\d]+$/.test(word)) return word.length >= 20 && /\d/.test(word) && /[a-f]/.test(word)
  // Names are made of words, and ids begin with their kind, as in `msg_…`.
  if (/^[a-z]+[_/-]/.test(word) || !/[a-z]/.test(word) || !/\d/.test(word)) return false
  return !/^[a-f\d-]+$/.test(word) && wordsOf(word).length > word.length / 2.5
}

export function findMentionedSecrets(text: string): Span[] {
  if (!MENTION.test(text)) return []
  return findMatches(LONG_WORD, text).flatMap(({ 0: word, index }): Span[] => {
    if (!isRandom(word)) return []
    const end = index + word.length
    const before =
      text
        .slice(Math.max(0, index - NEAR_CHARS), index)
        .split(/\n|\\n/)
        .at(-1) ?? ''
    const [after = ''] = text.slice(end, end + NEAR_CHARS).split(/\n|\\n/)
    const isMentioned = MENTION.test(before) || (/^\W? (?:is|as|for) /.test(after) && MENTION.test(after))
    return isMentioned && !OTHER_MEANING.test(before) ? [[index, end]] : []
  })
}
