/** The user's answers to `AskUserQuestion`. */
import { quotedAnswers } from '../answers.ts'
import type { Answer, ToolStatus } from '../events.ts'
import { asObject, asString, asStrings, type JsonObject } from '../json.ts'

/** How the client lists what was answered before the user chose to discuss the rest. */
const ANSWERED_SO_FAR = /^- "(.*)"\n +Answer: (.*(?:\n(?!- "|Note: |<system-reminder>).*)*)/gm

/** The result's text mixes the answers with the agent's previews, so the record's own fields come first. */
export function answersIn(text: string, status: ToolStatus, extra: JsonObject): Answer[] | undefined {
  if (status === 'refused') {
    const answers = Array.from(text.matchAll(ANSWERED_SO_FAR), ([, question = '', answer = '']) => ({
      question,
      answer,
    }))
    return answers.length > 0 ? answers : undefined
  }
  if (status !== 'ok') return undefined
  const answers = Object.entries(asObject(extra.answers)).map(([question, value]) => {
    const choice = asString(value) ?? asStrings(value).join(', ')
    const notes = asString(asObject(asObject(extra.annotations)[question]).notes) ?? ''
    return { question, answer: choice.includes(notes) ? choice : `${choice}\n${notes}` }
  })
  return answers.length > 0 ? answers : quotedAnswers(text)
}
