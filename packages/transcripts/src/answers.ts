/** The user's answers, in the result of a call that asked them something. */
import type { Answer } from './events.ts'
import { asObject, asString, asStrings, parseJson } from './json.ts'

const PAIR_MIDDLE = '"="'
const PAIR_SEPARATOR = '", "'

/** From a sentence such as `Answered: "Which one?"="The first", "Why?"="It is smaller". Go on.` */
export function quotedAnswers(text: string): Answer[] | undefined {
  const [first = '', ...rest] = text.slice(text.indexOf('"') + 1, text.lastIndexOf('"')).split(PAIR_MIDDLE)
  let question = first
  const answers = rest.map((piece, index) => {
    const end = index < rest.length - 1 ? piece.lastIndexOf(PAIR_SEPARATOR) : -1
    const answer = { question, answer: end === -1 ? piece : piece.slice(0, end) }
    question = end === -1 ? '' : piece.slice(end + PAIR_SEPARATOR.length)
    return answer
  })
  return answers.length > 0 ? answers : undefined
}

/** From JSON that gives each answer under its question's id or position, and not the question. */
export function keyedAnswers(text: string): Answer[] | undefined {
  if (!text.startsWith('{"answers"')) return undefined
  const answers = Object.values(asObject(asObject(parseJson(text)).answers))
    .map((value) => asString(value) ?? asStrings(asObject(value).answers).join('; '))
    .filter((answer) => answer !== '')
  return answers.length > 0 ? answers.map((answer) => ({ question: '', answer })) : undefined
}
