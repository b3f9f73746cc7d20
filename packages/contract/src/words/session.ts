/** What a round did, in plain words. They say what was checked, and never that nothing was lost. */

import type { RoundCheck } from '../pages/session.ts'
import { listWords } from './compare.ts'
import { countOf, formatCount } from './format.ts'
import { describeKeptList } from './memory.ts'

const listOf = (parts: (string | false)[]): string => listWords(parts.filter((part) => part !== false))
const countIfAny = (count: number, noun: string): string | false => count > 0 && countOf(count, noun)

export function formatTimes(count: number): string {
  return ['once', 'twice'][count - 1] ?? countOf(count, 'time')
}

/** A subagent's messages come from the agent that started it. */
export function describeDropped(check: RoundCheck, isSubagent: boolean, isYours = true): string {
  const [owner, noun] = isSubagent ? ['its', 'instruction'] : [isYours ? 'your' : 'the user’s', 'message']
  if (check.isByKeptList && check.messages.count > 0)
    return `${describeKeptList(check.messages, owner)} The summary cannot be read.`
  if (!check.isReadable) return 'The summary cannot be read, so what it dropped is unknown.'
  if (check.factCount === 0) return 'There was nothing to check the summary against.'
  const { count, missingCount, handedBackCount, unknownCount } = check.messages
  const all = `${owner} ${count === 1 ? noun : countOf(count, noun)}`
  const some = (part: number): string => (count === 1 ? all : `~${formatCount(part)} of ${all}`)
  const dropped = listOf([
    missingCount > 0 && `words from ${some(missingCount)}`,
    check.commandCount > 0 && `${countOf(check.commandCount, 'command')} that worked`,
    countIfAny(check.taskCount, 'open task'),
    countIfAny(check.planCount, 'plan file'),
  ])
  const foundCount = count - missingCount - handedBackCount - unknownCount
  const sentences = [
    dropped !== '' && `No longer in the context: ${dropped}.`,
    count > 0 && foundCount === count && `The summary has ${all}.`,
    handedBackCount > 0 && `Tidemark handed back ${some(handedBackCount)}.`,
    unknownCount > 0 && `Not checked, being in another language: ${some(unknownCount)}.`,
    count === 0 && dropped === '' && `There was no ${noun} to look for in the summary.`,
  ]
  return sentences.filter(Boolean).join(' ')
}

/** A failure counts only if the summary dropped it, which takes a summary that can be read. */
export function describeSequel(check: RoundCheck, isFollowed: boolean): string {
  if (!isFollowed) return 'No request followed it.'
  if (check.factCount === 0) return ''
  const files = `${countIfAny(check.readAgainCount, 'file') || 'no file'} re-read`
  if (!check.isReadable) return `Afterwards: ${files}.`
  return `Afterwards: ${countIfAny(check.failedAgainCount, 'failure') || 'no dropped failure'} repeated, ${files}.`
}
