/** What a typical round costs and saves, why caches are rebuilt, and what other thresholds would do. */
import { queryRounds } from '@tidemark/store/queries'
import { formatCount, formatShare, formatTokens } from '../../packages/contract/src/words/format.ts'
import type { Context } from '../../packages/reports/src/context.ts'
import { cost as reportCost } from '../../packages/reports/src/cost/cost.ts'
import { sweepSessions } from '../../packages/reports/src/cost/what-if.ts'
import { spreadOf } from './spread.ts'

function printRounds(context: Context): void {
  const rounds = queryRounds(context.store, {})
  console.log('\n| Per round, in input tokens of its model | Median (10% to 90%) |\n| --- | --- |')
  for (const part of ['summarising', 'rebuild', 'reread', 'saved', 'net'] as const) {
    const values = rounds.flatMap(({ model, atMs, priced }) => {
      const rates = context.prices.ratesFor({ model, isFast: false, contextTokens: 0 }, atMs)
      const { usd } = priced[part]
      return rates && usd !== null ? (usd * 1e6) / rates.inputUsdPerMtok : []
    })
    console.log(`| ${part} | ${spreadOf(values, formatTokens)} |`)
  }
  const breakEvens = rounds.flatMap(({ payback }) => payback?.breakEvenRequests ?? [])
  console.log(
    `\n${breakEvens.length} of ${rounds.length} rounds paid back, at request ${spreadOf(breakEvens, formatCount)}.`,
  )
}

function printCauses(context: Context): void {
  const { causes } = reportCost(context, {})
  const totalUsd = causes.reduce((sum, { cost }) => sum + (cost.usd ?? 0), 0)
  console.log('\n| Cause | Rebuilds | Share of their cost |\n| --- | ---: | ---: |')
  for (const { cause, rebuildCount, cost } of causes)
    console.log(`| ${cause} | ${rebuildCount} | ${formatShare((cost.usd ?? 0) / totalUsd)} |`)
}

function printThresholds(context: Context): void {
  const { current, thresholds } = sweepSessions(context, {})
  console.log(
    '\n| Threshold | Rounds | Cost against current | With heavy re-reading |\n| --- | ---: | ---: | ---: |',
  )
  for (const { thresholdTokens, usual, heavy } of thresholds) {
    const ratios = [usual.costUsd / current.usual.costUsd, heavy.costUsd / current.heavy.costUsd]
    console.log(
      `| ${formatTokens(thresholdTokens)} | ${usual.roundCount} | ${ratios.map((ratio) => ratio.toFixed(2)).join(' | ')} |`,
    )
  }
}

export function printFigures(context: Context): void {
  printRounds(context)
  printCauses(context)
  printThresholds(context)
}
