/** The user's answers, in the result of a call that asked them something. */
import type { Answer, Question } from './events.ts'
import { asObject, asObjects, asString, asStrings, type JsonObject, parseJson } from './json.ts'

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
  const answers = Object.entries(asObject(asObject(parseJson(text)).answers))
    .map(([key, value]) => ({
      key,
      question: '',
      answer: asString(value) ?? asStrings(asObject(value).answers).join('; '),
    }))
    .filter(({ answer }) => answer !== '')
  return answers.length > 0 ? answers : undefined
}

/** From the input of a tool that asks one question or several, and whose result does not repeat them. */
export function questionsIn(toolName: string, input: JsonObject): Question[] | undefined {
  if (toolName !== 'ask_user' && toolName !== 'request_user_input') return undefined
  return ('questions' in input ? asObjects(input.questions) : [input]).map(({ id, question }, position) => ({
    key: asString(id) ?? String(position),
    question: asString(question) ?? '',
  }))
}
