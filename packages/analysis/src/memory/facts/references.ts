/** Pull requests and tickets. */
import type { LaneItem } from '../../sessions/index.ts'
import { plain, sentencesOf, shorten } from '../prose/passages.ts'
import { draftFact, type Fact } from './fact.ts'

const REFERENCE =
  /\/(?:pull|issues|merge_requests)\/(\d{1,7})\b|\b(?:PR|MR|pull request|[Ii]ssue) [#!](\d{2,7})\b|\bPR #?(\d{1,7})\b|(?<![\w/-])([A-Z]{2,10}-\d{1,6})(?![\w-])/g
/** Standards that are spelled like tickets. */
const NOT_A_TICKET =
  /^(?:UTF|SHA|ISO|RFC|AES|RSA|GPT|TLS|HTTP|IEEE|ES|CRC|UCS|CP|PEP|BSD|GPL|LGPL|AGPL|CC|MD)-/
const MAX_SENTENCE_CHARS = 240

/** Each id, with the sentence that names it. */
export function referenceFacts(item: LaneItem, text: string, source: Fact['source']): Fact[] {
  return text.split('\n').flatMap((line) => {
    const matches = [...line.matchAll(REFERENCE)]
    const sentences = matches.length > 0 ? sentencesOf(line) : []
    return matches.flatMap((match) => {
      const subject = match[4] ?? `#${match[1] ?? match[2] ?? match[3]}`
      if (NOT_A_TICKET.test(subject)) return []
      const sentence = plain(sentences.find(({ end }) => end > match.index)?.text ?? '')
      const said = sentence.length > MAX_SENTENCE_CHARS ? `${match[0]} … ${sentence}` : sentence
      return draftFact(item, { kind: 'reference', text: shorten(said, MAX_SENTENCE_CHARS), subject, source })
    })
  })
}
