/** The knee in plain words. */
import type { KneeFinding, Knees } from '@tidemark/analysis/knee'
import { capitalise, formatEnds, formatRatio, listWords, MEASURES } from '@tidemark/contract/compare-words'
import { formatTokens } from '@tidemark/contract/format'

type Finding<Kind> = Extract<KneeFinding, { kind: Kind }>

/** No knee found in errors up to 200k */
function describeNoKnee({ cut, untestedMeasure, testedUpToTokens }: Finding<'none'>): string {
  const tested = untestedMeasure === null ? '' : ` in ${MEASURES[cut.measure].many}`
  return `No knee found${tested} up to ${formatTokens(testedUpToTokens)}`
}

function describeRise({ cut: { cutTokens, measure, ratio } }: Finding<'knee'>): string {
  return `above about ${formatTokens(cutTokens)} tokens, ${MEASURES[measure].many} are ${formatRatio(ratio.value)} times as frequent as below it in the same sessions (${formatEnds(ratio, formatRatio)}).`
}

export function describeFinding(finding: KneeFinding): string {
  if (finding.kind === 'knee') return capitalise(describeRise(finding))
  if (finding.kind === 'not-enough-data') {
    const { sessionCount, neededCount } = finding
    return sessionCount < neededCount
      ? `Not enough data to look for a knee: ${sessionCount} of the ${neededCount} long sessions with errors needed.`
      : 'Not enough data to look for a knee: no context size has errors on both sides of it.'
  }
  const { cut, untestedMeasure } = finding
  const events = untestedMeasure ? 'they' : MEASURES[cut.measure].many
  const untested = untestedMeasure
    ? ` ${capitalise(MEASURES[untestedMeasure].many)} are too rare to test.`
    : ''
  return `${describeNoKnee(finding)} tokens: above ${formatTokens(cut.cutTokens)}, ${events} are at most ${formatRatio(cut.ratio.high)} times as frequent as below it.${untested}`
}

/** Names every knee that live advice goes by: the overall one, and each type's where it differs. */
export function summariseKnees({ overall: { finding: overall }, byType }: Knees): string {
  const overallTokens = overall.kind === 'knee' ? overall.cut.cutTokens : null
  const own = byType.flatMap(({ sessionType, finding }) =>
    finding.kind === 'knee' && finding.cut.cutTokens !== overallTokens ? { sessionType, finding } : [],
  )
  if (own.length === 0) return describeFinding(overall)
  const places = listWords(
    own.map(
      ({ sessionType, finding }) =>
        `about ${formatTokens(finding.cut.cutTokens)} tokens in ${sessionType} sessions`,
    ),
  )
  return overall.kind === 'knee'
    ? `${describeFinding(overall)} The knee is at ${places}.`
    : `There is a knee at ${places}, though none was found over all sessions.`
}
