import { SpendQuery } from '@tidemark/contract/pages/spend'
import { DocumentQuery } from '@tidemark/contract/pages/document'
import { formatCount, formatMoney } from '@tidemark/contract/words/format'
import { ClaudeTranscript } from '@tidemark/simulator'
import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import { expect, test } from 'vitest'
import { changes } from '../src/changes.ts'
import { compare } from '../src/comparison/compare.ts'
import { cost } from '../src/cost/cost.ts'
import { drawDayChart } from '../src/document/day-chart.ts'
import { writeDocument } from '../src/document/document.ts'
import { memory } from '../src/memory/memory.ts'
import { overview } from '../src/overview.ts'
import { filtersFor, indexMixedHome } from './agreement/home.ts'
import { listSpend } from '../src/spend/groups.ts'
import { contextOf } from './support/context.ts'
import { session, used } from './support/rounds.ts'

const write = (context, query = {}) => writeDocument(context, DocumentQuery.parse(query)).text

/** Both formats, as a reader sees them. */
function readBoth(context, query = {}) {
  const page = write(context, query)
    .replace(/<style>.*<\/style>/s, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
  const markdown = write(context, { ...query, format: 'md' })
    .replace(/\*\*|[`|]/g, ' ')
    .replace(/\\(.)/g, '$1')
  return [page, markdown].map((text) => text.replace(/\s+/g, ' '))
}

test('both formats say what the pages say, under each kind of filter', async () => {
  const context = await indexMixedHome()
  const seen = new Set()
  // Every third, since each takes all the statistics three times.
  for (const filter of (await filtersFor(context, 9)).filter((_filter, index) => index % 3 === 0)) {
    const [found, costs] = [overview(context, DocumentQuery.parse(filter)), cost(context, filter)]
    if (found.period === null) continue
    const compared = compare(context, filter)
    const expected = {
      headline: [found.headline, costs.headlines.usd.spend],
      models: listSpend(context, SpendQuery.parse(filter))
        .items.filter(({ key }) => key !== null)
        .slice(0, 8)
        .map(
          ({ key: model, roundCount, spend }) => `${model} ${formatCount(roundCount)} ${formatMoney(spend)}`,
        ),
      rebuilds: costs.causes.flatMap((cause) => [
        costs.headlines.usd.rebuilds,
        ` ${cause.rebuildCount} ${formatMoney(cause.cost)}`,
      ]),
      rounds: found.roundCount > 0 ? [formatMoney(found.bill), memory(context, filter).headline] : [],
      compared: found.roundCount > 0 && compared.fair.length > 0 ? [compared.headline] : [],
    }
    for (const text of readBoth(context, { ...filter, withNames: 'true' })) {
      expect(text).not.toMatch(/undefined|NaN|Infinity|\[object/)
      for (const [kind, phrases] of Object.entries(expected))
        for (const phrase of phrases) {
          expect(text, JSON.stringify(filter)).toContain(phrase)
          seen.add(kind)
        }
    }
  }
  expect(seen).toEqual(new Set(['headline', 'models', 'rebuilds', 'rounds', 'compared']))
}, 600_000)

const inShop = (options = {}) =>
  new ClaudeTranscript({ cwd: '/work/shop', startAtMs: Date.UTC(2026, 2, 2, 17), ...options })
    .prompt('Have a look. '.repeat(5000))
    .reply({ contextTokens: 90_000 })

test('a change comes with its saving, evidence and remedy', async () => {
  const transcript = new ClaudeTranscript().prompt('Go.')
  for (let count = 0; count < 6; count++)
    transcript.read('cart.ts', { content: 'total += 1\n'.repeat(4000) }).reply()
  const context = await contextOf([transcript])
  const { savings } = changes(context, {})
  expect(savings.map(({ id }) => id)).toContain('rereads')
  for (const text of readBoth(context))
    for (const { title, saving, evidence, remedy } of savings) {
      expect(text).toContain(title)
      expect(text).toContain(`${formatMoney(saving)}. ${evidence} ${remedy}`)
    }
})

test('it names its period and what each filter meant, and a project only when asked', async () => {
  const context = await contextOf([inShop({ model: 'claude-opus-4-6' })])
  const filter = { agent: 'CLAUDE', project: '/work/shop', model: 'OPUS', since: '2026-03', until: '2026-03' }
  for (const text of readBoth(context, filter)) {
    expect(text).toContain('Mar 2, 2026')
    expect(text).toMatch(
      /Agent: Claude Code · Project: name hidden · Model: claude-opus-4-6 · Since: Mar 1, 2026 · Until: Mar 31, 2026/,
    )
    expect(text).not.toContain('shop')
  }
  for (const text of readBoth(context, { ...filter, withNames: 'true' })) {
    expect(text).toContain('Project: shop')
    expect(text).not.toContain('/work')
  }
})

test('spend comes by week, and with names by piece of work', async () => {
  // Each request costs $1, and March 2 is a Monday.
  const work = new BranchWork('one', Date.UTC(2026, 2, 3, 17))
  work.on('tulips', 4).compact().open('https://github.com/acme/shop/pull/12')
  work.wait(14 * 24 * 60).on('main', 2)
  const context = await contextOf([work])
  const read = (query) => readBoth(context, query).map((text) => text.replace(/ █+/g, ''))
  for (const text of read({})) {
    expect(text).toMatch(/Week of .* Mar 16, 2026 0 \$2\.00 Mar 2, 2026 1 \$5\.00/)
    expect(text).not.toMatch(/pieces of work|shop|tulips|acme/)
  }
  for (const text of read({ withNames: 'true' })) {
    expect(text).toContain('shop 1 $7.00')
    expect(text).toContain('tulips in shop 1 $5.00 main in shop 0 $2.00')
    expect(text).toContain('shop#12 0% 1 $5.00 No pull request recorded 0 $2.00')
  }
  const pullRequest = 'https://ann:hunter2@github.com/acme/shop/pull/12'
  const filter = { repository: '/work/shop', branch: 'TULIPS', pullRequest }
  for (const text of read(filter)) expect(text).not.toMatch(/shop|tulips|acme|hunter2/i)
  for (const text of read({ ...filter, withNames: 'true' }))
    expect(text).toContain('Repository: shop · Branch: tulips · Pull request: shop#12')
  for (const text of read({ pullRequest: `${pullRequest}3`, withNames: 'true' }))
    expect(text).toContain('Pull request: no match')
})

test('with no session or no compaction it says so, and has no empty section', async () => {
  const context = await contextOf([inShop()])
  for (const text of readBoth(context)) {
    expect(text).toMatch(/No compactions in 1 session\..*Where the money went/)
    expect(text).not.toMatch(/They cost|Compactions by day|What summaries keep|What follows/)
  }
  for (const text of readBoth(context, { project: 'garden', model: 'orchid' })) {
    expect(text).toMatch(/No sessions found\..*none that match these filters/)
    expect(text).not.toMatch(/\$|garden|orchid/)
  }
})

test('what has no price is a dash with its reason, never zero', async () => {
  for (const text of readBoth(await contextOf([inShop({ model: 'house-coder' }).compact().reply()]))) {
    expect(text).toMatch(/They cost:? – (· )?Unknown: unpriced/)
    expect(text).toContain('Unlisted model 1 –')
    expect(text).not.toMatch(/\$0|house/)
  }
})

test('a model is named without the account around its id', async () => {
  const model = 'arn:aws:bedrock:us-east-1:123456789012:inference-profile/us.anthropic.claude-opus-4-6-v1'
  for (const text of readBoth(await contextOf([inShop({ model })]), { model })) {
    expect(text).toContain('Model: claude-opus-4-6 ')
    expect(text).not.toMatch(/123456789012|bedrock/)
  }
})

test.each([
  ['claude-opus-4-7', 'Auto-compact claude-opus-4-7 at 267k tokens'],
  ['claude-acme-5', 'Auto-compact one model sooner'],
])('the advice on the threshold of %s is "%s"', async (model, title) => {
  const long = session({ model, clientVersion: '2.1.200' })
    .reply(used(0, 30_000))
    .reply(used(30_000, 270_000))
  for (let count = 0; count < 50; count++) long.reply(used(300_000, 0))
  const context = await contextOf([long], { prices: { 'claude-acme-5': 'claude-opus-4-7' } })
  const [change] = changes(context, {}).savings
  expect(change.title).toContain(model)
  for (const text of readBoth(context)) {
    expect(text).toContain(title)
    expect(text).toContain(`saved ${formatMoney(change.saving)}.`)
    expect(text).not.toContain('acme')
  }
})

test('a chart stacks its bars from zero, each over its own day', () => {
  const series = [
    { label: 'auto', color: 'round' },
    { label: 'manual', color: 'round-soft' },
  ] as const
  const days = [
    { day: '2026-03-01', values: [4, 2] },
    { day: '2026-03-20', values: [0, 7] },
  ]
  const { markup } = drawDayChart({ title: 'Rounds', unit: 'count', series: [...series], days })
  const bars = Array.from(markup.matchAll(/x="(\S+)%" y="(\S+)%" width="(\S+)%" height="(\S+)%"/g), (match) =>
    match.slice(1).map(Number),
  )
  // Twenty days are 5% each, and the axis ends at 8.
  expect(bars).toEqual([
    [0.7, 50, 3.6, 50],
    [0.7, 25, 3.6, 25],
    [95.7, 12.5, 3.6, 87.5],
  ])
  expect(markup).toMatch(/>8<\/text>.*>Mar 1<\/text>.*>Mar 20<\/text>/)
})
