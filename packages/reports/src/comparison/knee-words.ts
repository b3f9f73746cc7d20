/** The knee in plain words. */
import type { KneeFinding, KneeResults } from '@tidemark/analysis/compare'
import { formatRatio, listWords, MEASURE_NAMES } from '@tidemark/contract/words/compare'
import { formatTokens } from '@tidemark/contract/words/format'

export function describeFinding(finding: KneeFinding): string {
  if (finding.kind === 'not-enough-data') {
    const { sessionCount, neededCount } = finding
    const lack =
      sessionCount < neededCount
        ? `${sessionCount} of the ${neededCount} long sessions with errors needed`
        : 'no size has errors on both sides of it'
    return `Too little data to tell whether sessions slip as the context grows: ${lack}.`
  }
  const { cutTokens, measure, ratio } = finding.cut
  if (finding.kind === 'knee') {
    return `Sessions slip above about ${formatTokens(cutTokens)} tokens: ${MEASURE_NAMES[measure].many} are ${ratio.value.toFixed(1)} times as frequent as below.`
  }
  const tested = finding.untestedMeasure === null ? 'errors or repeat reads' : MEASURE_NAMES[measure].many
  return `No clear rise in ${tested} as the context grows, up to ${formatTokens(finding.testedUpToTokens)} tokens.`
}

export function adviseOnSize({ overall: { finding }, byType }: KneeResults): string {
  if (finding.kind === 'knee') return 'Compact or start a fresh session before the context gets that large.'
  if (byType.some((view) => view.finding.kind === 'knee'))
    return 'Take it as a hint, not a limit: compacting that early makes the agent forget more often.'
  if (finding.kind === 'not-enough-data') return 'So far, nothing here is a reason to compact early.'
  const { cutTokens, measure, ratio } = finding.cut
  return `Nothing here is a reason to compact early: above ${formatTokens(cutTokens)}, ${MEASURE_NAMES[measure].many} are at most ${formatRatio(ratio.high)} times as frequent as below.`
}

/** Names the overall knee, and each type's where it differs. */
export function summariseKnees({ overall: { finding: overall }, byType }: KneeResults): string {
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
    ? `${describeFinding(overall)} By type, it is ${places}.`
    : `Work slips above ${places}, though not over all sessions.`
}
