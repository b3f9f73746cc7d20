/** Measures the attribution against the recorded growth of the transcripts under a HOME. Exits 1 if it is too far off. */
import { inputCharge } from '@tidemark/analysis/cost'
import { MAIN_LANE, type Session } from '@tidemark/analysis/sessions'
import { attributeLane, listFileUses, sendBySource } from '@tidemark/analysis/window'
import { CONTEXT_SOURCES, type ContextSource } from '@tidemark/contract/pages/enums'
import { querySessions } from '@tidemark/store/queries'
import { loadFamily } from '@tidemark/store/sightings'
import { READERS } from '@tidemark/transcripts'
import { indexHome } from './support/index-home.ts'

const LEAST_GROWTH_TOKENS = 1000
const LEAST_REQUEST_COUNT = 30
const SHRINK_TOKENS = 10_000
const MAX_MEDIAN_ERROR = 0.1
const MAX_UNATTRIBUTED_SHARE = 0.1
/** In units of the input price, so that models with different prices weigh alike. */
const [READ_RATE, WRITE_5M_RATE, WRITE_1H_RATE] = [0.1, 1.25, 2]

type Tally = {
  sessionCount: number
  ratios: number[]
  shrinkCount: number
  worstGapTokens: number
  growth: Map<ContextSource, number>
  carry: Map<ContextSource, number>
}

const add = (sums: Map<ContextSource, number>, source: ContextSource, amount: number): unknown =>
  sums.set(source, (sums.get(source) ?? 0) + amount)
const shareIn = (sums: Map<ContextSource, number>, source: ContextSource): number =>
  (sums.get(source) ?? 0) / [...sums.values()].reduce((a, b) => a + b, 0)
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

function measure({ lanes, metadata }: Session, tally: Tally): void {
  const lane = lanes.find((each) => each.lane === MAIN_LANE)
  if (!lane?.requests.some(({ isInherited }) => !isInherited)) return
  tally.sessionCount += 1
  const attribution = attributeLane(lane, listFileUses(lane, metadata.cwd))
  const sent = sendBySource(attribution)
  for (const { source, tokens, requestIndex } of attribution.holdings) {
    const isGrowth = attribution.expectedGrowthTokens[requestIndex] !== null
    if (isGrowth && !lane.requests[requestIndex]?.isInherited) add(tally.growth, source, tokens)
  }
  for (const [index, request] of lane.requests.entries()) {
    if (request.isInherited) continue
    const { usage, contextTokens } = inputCharge(request)
    const expectedTokens = attribution.expectedGrowthTokens[index] ?? null
    const growthTokens = contextTokens - (lane.requests[index - 1]?.contextTokens ?? 0)
    if (expectedTokens !== null && growthTokens > LEAST_GROWTH_TOKENS)
      tally.ratios.push(expectedTokens / growthTokens)
    if (expectedTokens !== null && growthTokens <= -SHRINK_TOKENS) tally.shrinkCount += 1
    const cost =
      usage.inputTokens +
      usage.cacheReadTokens * READ_RATE +
      usage.cacheWriteTokens * WRITE_5M_RATE +
      usage.cacheWrite1hTokens * (WRITE_1H_RATE - WRITE_5M_RATE)
    for (const source of CONTEXT_SOURCES)
      add(tally.carry, source, (cost * (sent[source][index] ?? 0)) / (contextTokens || 1))
    const sumTokens = CONTEXT_SOURCES.reduce((sum, source) => sum + (sent[source][index] ?? 0), 0)
    tally.worstGapTokens = Math.max(tally.worstGapTokens, Math.abs(sumTokens - contextTokens))
  }
}

function report(
  agent: string,
  { sessionCount, ratios, shrinkCount, worstGapTokens, growth, carry }: Tally,
): void {
  ratios.sort((a, b) => a - b)
  const [low = NaN, median = NaN, high = NaN] = [0.1, 0.5, 0.9].map(
    (p) => ratios[Math.floor(p * ratios.length)],
  )
  const isMet =
    Math.abs(median - 1) <= MAX_MEDIAN_ERROR &&
    shareIn(growth, 'unattributed') < MAX_UNATTRIBUTED_SHARE &&
    worstGapTokens <= 1
  if (ratios.length < LEAST_REQUEST_COUNT) return console.log(`\n## ${agent}: too few requests to judge`)
  if (!isMet) process.exitCode = 1
  console.log(`\n## ${agent}: ${isMet ? 'met' : 'MISSED'}\n`)
  console.log(
    `${sessionCount} main lanes; ${shrinkCount} shrinks of ${SHRINK_TOKENS} tokens or more without a round.`,
  )
  console.log(
    `Expected over recorded growth, in ${ratios.length} requests: median ${median.toFixed(2)}, 10-90% ${low.toFixed(2)}-${high.toFixed(2)}.`,
  )
  console.log(`The sources miss a recorded context by ${worstGapTokens.toFixed(3)} tokens at most.\n`)
  console.log('| Source | Growth | Carry |\n| --- | ---: | ---: |')
  for (const source of CONTEXT_SOURCES)
    console.log(`| ${source} | ${percent(shareIn(growth, source))} | ${percent(shareIn(carry, source))} |`)
}

const { store, environment } = await indexHome('window HOME', READERS, 'first')
const tallies = new Map<string, Tally>()
for (const ref of querySessions(store, {})) {
  const tally = tallies.get(ref.agent) ?? {
    sessionCount: 0,
    ratios: [],
    shrinkCount: 0,
    worstGapTokens: 0,
    growth: new Map(),
    carry: new Map(),
  }
  tallies.set(ref.agent, tally)
  const loaded = loadFamily(store, ref, { hasItems: true }).find(({ key }) => key === ref.key)
  if (loaded) measure(loaded.session, tally)
}
if (tallies.size === 0) throw new Error(`There are no transcripts under ${environment.home}.`)
for (const [agent, tally] of tallies) report(agent, tally)
