/** Each of the user's messages is one fact, made of what they wrote and not of what they pasted. */

import type { UserMessage } from '../history/messages.ts'
import { ownWords } from '../prose/own-words.ts'
import { plain, sentencesOf, shorten } from '../prose/passages.ts'
import { termsOf } from '../prose/terms.ts'
import { draftFact, type Fact } from './fact.ts'
import { statedFacts } from './stated-facts.ts'

const MAX_QUESTION_CHARS = 240
/** "Yes" and "go on" have nothing that could be looked for in a summary. */
const MIN_TERM_COUNT = 2

const isTelling = (text: string): boolean => termsOf(text).size >= MIN_TERM_COUNT

export function messageFacts({ item, form, text, occasion, isWithdrawn }: UserMessage): Fact[] {
  if (form === 'plan') return statedFacts(item, text)
  if (isWithdrawn || (form === 'command' && (item.name === '/compact' || !item.text))) return []
  const known = { kind: 'instruction', source: 'user' } as const
  if (form === 'answer') {
    const exchange = occasion === null ? text : `${shorten(plain(occasion), MAX_QUESTION_CHARS)} → ${text}`
    // The agent marks the option that it prefers, and the mark is no part of the choice.
    const choice = text.replace(/ \(Recommended\)$/, '')
    const claim = isTelling(choice) ? choice : exchange
    return [draftFact(item, { ...known, text: exchange, claim, sentences: [claim] })]
  }
  const own = ownWords(text)
  if (!isTelling(own)) return []
  const sentences = own.split('\n').flatMap((line) => sentencesOf(line).map((sentence) => sentence.text))
  const telling = [...new Set(sentences.filter(isTelling))]
  return [draftFact(item, { ...known, text: own, sentences: telling.length > 0 ? telling : [own] })]
}
