/** The verdict on a change, and its sentences. */
import type { Applied } from '@tidemark/advisor/applied'
import { type BeforeAfter, isEnough, judgeCost, MIN_SIDE } from '@tidemark/analysis/compare'
import type { JudgedChange } from '@tidemark/contract/pages/helped'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import { MEASURE_WORDS } from '@tidemark/contract/words/helped'
import { READERS } from '@tidemark/transcripts'

type Verdict = Pick<JudgedChange, 'verdict' | 'headline' | 'meaning'>

const percent = (share: number): string => `${Math.round(Math.abs(share) * 100)}%`
const NEEDED = `${MIN_SIDE.sessionCount} like sessions over ${MIN_SIDE.dayCount} days`

export function nameChange({ kind, agent, folder, model, thresholdTokens, settings }: Applied): string {
  const agentName = READERS.find((reader) => reader.agent === agent)?.name ?? agent
  const name = {
    hook: `The hook in ${agentName}`,
    'auto-compact': `Auto-compact ${model ?? agentName} at ${formatTokens(thresholdTokens ?? null)}`,
    advisor: `Advisor: ${settings}`,
  }[kind]
  return folder === null ? name : `${name}, in one project`
}

function compareWithPromise({ kind, forecast }: Applied, { costChange, roundChange }: BeforeAfter): string[] {
  if (kind !== 'auto-compact')
    return ['The advisor promises compactions at a pause and your own words back, not a saving.']
  if (!forecast) return ['The replay of your earlier sessions promised no saving.']
  const promise = `the ${MEASURE_WORDS.cost.change(forecast.costChange)} that was promised`
  const sentences: string[] = []
  if (!costChange)
    sentences.push(
      `The replay promised ${MEASURE_WORDS.cost.change(forecast.costChange)} in cost per request.`,
    )
  else {
    if (costChange.low > forecast.costChange) sentences.push(`That falls short of ${promise}.`)
    else if (costChange.high < forecast.costChange) sentences.push(`That is better than ${promise}.`)
    else sentences.push(`The interval includes ${promise}.`)
  }
  if (roundChange && roundChange.low > Math.max(0, forecast.roundChange))
    sentences.push('Compactions rose by more than was expected, and each forgets something.')
  else if (roundChange && roundChange.low > 0) sentences.push('More compactions were part of the promise.')
  return sentences
}

function explainWait({ before, after, unmatchedCount }: BeforeAfter, isComplete: boolean): Verdict {
  const cannotTell = (reason: string): Verdict => ({
    verdict: 'cannot-tell',
    headline: `There is no telling whether it helped: ${reason}.`,
    meaning: `A comparison needs ${NEEDED} on each side.`,
  })
  const isUnlike = unmatchedCount > before.sessionCount + after.sessionCount
  if (isComplete)
    return cannotTell(isUnlike ? 'the sessions before and after are unlike' : 'too few sessions')
  return {
    verdict: 'too-early',
    headline: 'It is too early to tell.',
    meaning:
      isEnough(before) && isEnough(after)
        ? 'A few sessions still outweigh the rest.'
        : `A comparison needs ${NEEDED} on each side, and has ${countOf(after.sessionCount, 'finished session')} over ${countOf(after.dayCount, 'day')} since.`,
  }
}

/** `isComplete` says that no more sessions will count. */
function judge(change: Applied, found: BeforeAfter, isComplete: boolean): Verdict {
  const { costChange } = found
  if (!costChange) return explainWait(found, isComplete)
  const { value, low, high } = costChange
  const range = `Cost per request changed by between ${[low, high].map(MEASURE_WORDS.cost.change).join(' and ')}.`
  const verdicts: Record<ReturnType<typeof judgeCost>, Verdict> = {
    cheaper: {
      verdict: 'helped',
      headline: `It helped: a request costs ~${percent(value)} less.`,
      meaning: '',
    },
    dearer: {
      verdict: 'worse',
      headline: `It got worse: a request costs ~${percent(value)} more.`,
      meaning: '',
    },
    'no-saving': {
      verdict: 'did-not-help',
      headline: `It did not help with cost${low < -0.005 ? `: any saving is ${percent(low)} at most` : ''}.`,
      meaning: '',
    },
    unclear: isComplete
      ? { verdict: 'cannot-tell', headline: 'It is unclear whether it helped.', meaning: range }
      : { verdict: 'too-early', headline: 'It is too early to tell.', meaning: range },
  }
  return verdicts[judgeCost(costChange, change.forecast?.costChange ?? null)]
}

/** `obstacle` is a reason why no figure could be put down to the change. */
export function giveVerdict(
  change: Applied,
  found: BeforeAfter,
  { isComplete, obstacle, isUndoable }: { isComplete: boolean; obstacle: string | null; isUndoable: boolean },
): Verdict {
  if (obstacle)
    return { verdict: 'cannot-tell', headline: 'There is no telling whether it helped.', meaning: obstacle }
  const { verdict, headline, meaning } = judge(change, found, isComplete)
  const isUseless = verdict === 'worse' || (verdict === 'did-not-help' && change.kind === 'auto-compact')
  const remedy = isUseless && isUndoable ? '"tidemark set undo" takes it back.' : ''
  return {
    verdict,
    headline,
    meaning: [meaning, ...compareWithPromise(change, found), remedy].filter(Boolean).join(' '),
  }
}
