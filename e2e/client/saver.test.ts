import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { takeTurn } from './client.ts'
import { bash, installedProject } from './project.ts'

const DROPPED = 'Never touch the legacy_invoices table, because the auditors depend on it.'
const KEPT = 'Always format prices with the helper in money.js.'
const SECRET = 'k8Jq2mZp4Xv7Lw9Rt3Yb'
const GOAL = 'Add discounts to the checkout.'
const PROMPT = `${DROPPED} Always deploy with API_KEY=${SECRET} set.`
const SUMMARY = `1. Primary Request and Intent:\n ${GOAL}\n2. Key Technical Concepts:\n ${KEPT}`

const untilRound = [
  { calls: [bash('echo one > discounts.js; sleep 0.3')], contextTokens: 20_000 },
  { calls: [bash('sleep 0.3')], contextTokens: 170_000 },
  { text: 'Discounts are in.', contextTokens: 25_000 },
]

function afterSummary({ requests }) {
  const index = requests.findIndex(({ isSummarising }) => isSummarising)
  const [restored = ''] = /Tidemark found.*?Fuller notes/.exec(requests[index + 1].text) ?? []
  return { summarising: requests[index].text, next: requests[index + 1].text, restored }
}

test('a fact that the summary dropped arrives in the next request, round after round', async () => {
  const place = await installedProject()
  await takeTurn(place, `${GOAL} ${KEPT}`, [{ text: 'Anything to mind?', contextTokens: 19_000 }])
  const turn = await takeTurn(place, PROMPT, untilRound, { continues: true, summary: SUMMARY })
  const { summarising, next, restored } = afterSummary(turn)

  const path = `.claude/contexts/tidemark-handoff-${turn.sessionId}.md`
  expect(summarising).toMatch(/Keep word for word:.*legacy_invoices/)
  expect(summarising).toContain(path)
  expect(restored).toContain(DROPPED)
  expect(restored).not.toContain('money.js')
  expect(next).not.toContain(SECRET)
  const saved = readFileSync(join(place.project, path), 'utf8')
  expect(saved).toContain('git status: `discounts.js`')
  expect(saved).toContain('API_KEY=[masked]')
  // The old context is not taken for the new one.
  expect(turn.shown).not.toContain('Stop says')

  const second = await takeTurn(place, 'Go on.', untilRound, { continues: true, summary: SUMMARY })
  expect(afterSummary(second).restored).toContain(DROPPED)
})

test('a summary that keeps everything gets no addition', async () => {
  const place = await installedProject()
  const turn = await takeTurn(place, `${GOAL} ${DROPPED}`, untilRound, {
    summary: `${SUMMARY}\n ${DROPPED}`,
  })
  expect(afterSummary(turn).next).not.toContain('Tidemark found')
})

test('after /compact the next prompt carries the fact, and after /clear the user is offered the handoff', async () => {
  const place = await installedProject()
  const say = (prompt) =>
    takeTurn(place, prompt, [{ text: 'Noted.', contextTokens: 30_000 }], {
      continues: true,
      summary: SUMMARY,
    })
  const { sessionId } = await takeTurn(place, PROMPT, [untilRound[0], untilRound[2]])
  await say('/compact')
  expect((await say('Go on.')).requests[0].text).toContain(DROPPED)

  const offer = (await say('/clear')).events.find(
    ({ hook_name, output }) => hook_name === 'SessionStart:clear' && output,
  )
  expect(JSON.parse(offer.output)).toEqual({
    systemMessage: expect.stringContaining(`tidemark-handoff-${sessionId}.md`),
  })
})

test("`now` has the model run the user's own context-saver skill", async () => {
  const place = await installedProject()
  const folder = join(place.project, '.claude/skills/context-saver')
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, 'SKILL.md'),
    '---\nname: context-saver\ndescription: Save notes\n---\nSave notes.\n',
  )
  await takeTurn(place, PROMPT, [untilRound[0], untilRound[2]])
  const { requests, shown } = await takeTurn(place, '/strategic-compact now', [], { continues: true })
  expect(requests[0].text).toMatch(/Invoke the context-saver skill.*Count/)
  expect(shown).toContain('/compact ')
})
