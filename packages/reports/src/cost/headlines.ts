/** The Cost page's answers, each in one sentence. */
import { sortBy, sumOf } from '@tidemark/analysis/lists'
import type { Amount } from '@tidemark/contract/pages/common'
import type { Cost } from '@tidemark/contract/pages/cost'
import type { Unit } from '@tidemark/contract/pages/enums'
import { REBUILD_CAUSE_WORDS } from '@tidemark/contract/words/cost'
import { countOf, formatMoney, formatShare, formatTokens, shownUsd } from '@tidemark/contract/words/format'
import { shareOf, sumAmounts } from '../money.ts'

type Figures = Pick<Cost, 'spend' | 'total' | 'causes' | 'unseenSessionCount' | 'noRoundsSentence'> & {
  sessionCount: number
  isYours: boolean
}

/** An amount in one unit. Only a sentence's first amount names the unit, where that takes words. */
type Measure = { sizeOf: (amount: Amount) => number | null; say: (amount: Amount) => string; suffix: string }

function measureIn(unit: Unit, { spend, isYours }: Figures): Measure {
  if (unit === 'usd') return { sizeOf: shownUsd, say: formatMoney, suffix: '' }
  const [format, suffix] =
    unit === 'tokens' ? [formatTokens, ' tokens'] : [formatShare, ` of ${isYours ? 'your' : 'the'} usage`]
  const sizeOf = (amount: Amount): number | null =>
    unit === 'tokens' ? amount.tokens : shareOf(shownUsd(amount), spend.usd)
  return { sizeOf, say: (amount) => `${amount === spend ? '' : '~'}${format(sizeOf(amount))}`, suffix }
}

function describeCompactions(figures: Figures, { sizeOf, say, suffix }: Measure): string {
  const { total, sessionCount, noRoundsSentence } = figures
  if (sessionCount === 0) return 'No sessions found.'
  if (total.roundCount === 0) return `${noRoundsSentence}.`
  const compactions = countOf(total.roundCount, 'compaction')
  const bill = { ...total.bill, tokens: total.tokens.bill }
  if (sizeOf(bill) === null) return `The cost of ${compactions} is unknown.`
  return `${compactions} cost ${say(bill)}${suffix}.`
}

function describeRebuilds({ causes, unseenSessionCount }: Figures, { sizeOf, say, suffix }: Measure): string {
  const count = sumOf(causes, ({ rebuildCount }) => rebuildCount)
  if (count === 0 && unseenSessionCount > 0)
    return `Cache rebuilds are unknown for ${countOf(unseenSessionCount, 'session')}.`
  if (count === 0) return 'No cache had to be rebuilt.'
  const total = sumAmounts(causes.map(({ cost }) => cost))
  const [largest] = sortBy(causes, ({ cost }) => sizeOf(cost), 'desc')
  const share = largest && shareOf(sizeOf(largest.cost), sizeOf(total))
  if (!largest || !share) return `The cache was rebuilt ${countOf(count, 'time')}, at an unknown price.`
  return `Rebuilding the cache cost ${say(total)}${suffix}; ${formatShare(share)} of that ${REBUILD_CAUSE_WORDS[largest.cause].clause}.`
}

function describeSpend({ spend, total, isYours }: Figures, { sizeOf, say, suffix }: Measure): string {
  if (sizeOf(spend) === null) return 'The spend is unknown.'
  const share = shareOf(sizeOf({ ...total.bill, tokens: total.tokens.bill }), sizeOf(spend)) ?? 0
  const rounds = share > 0 ? `; compactions cost ~${formatShare(share)} as much` : ''
  return `${isYours ? 'Your' : 'These'} requests came to ${say(spend)}${suffix}${rounds}.`
}

export function costHeadlines(figures: Figures): Cost['headlines'] {
  const inUnit = (unit: Unit): Cost['headlines'][Unit] => {
    const measure = measureIn(unit, figures)
    return {
      compactions: describeCompactions(figures, measure),
      rebuilds: describeRebuilds(figures, measure),
      // The spend is the whole of which shares are taken, so as a share it would say nothing.
      spend: describeSpend(figures, unit === 'share' ? measureIn('usd', figures) : measure),
    }
  }
  return { usd: inUnit('usd'), tokens: inUnit('tokens'), share: inUnit('share') }
}
