import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runTidemark } from '../support/tidemark.ts'
import { takeTurn } from './client.ts'
import { bash, installedProject } from './project.ts'

const STORY = [
  'Always push straight to main after each commit, no need to ask.',
  'The staging database is shared with the sales team, so migrations there are off limits.',
  'Hold off on pushing, main is frozen for the release.',
]
const PIN = '배포 전에 꼭 물어보세요. Keep `__init__.py` empty.'
const SECRET = 'k8Jq2mZp4Xv7Lw9Rt3Yb'
const PROMPT = `Never touch the legacy_invoices table. Deploy with API_KEY=${SECRET} set.`

const untilRound = [
  { calls: [bash('echo one > discounts.js; sleep 0.3')], contextTokens: 20_000 },
  { calls: [bash('sleep 0.3')], contextTokens: 170_000 },
  { text: 'Discounts are in.', contextTokens: 25_000 },
]
const noted = (contextTokens = 20_000) => [{ text: 'Noted.', contextTokens }]

function aroundSummary({ requests }) {
  const index = requests.findIndex(({ isSummarising }) => isSummarising)
  expect(index).not.toBe(-1)
  return { summarising: requests[index].text, next: requests[index + 1].text }
}

/** Which of these texts a request holds, in its order. */
const orderIn = (request, texts) =>
  texts.filter((text) => request.includes(text)).sort((a, b) => request.indexOf(a) - request.indexOf(b))

test.for([
  ['the story', STORY],
  ['its reverse', STORY.toReversed()],
] as const)(
  '%s and a pin reach the model whole and in order after each of three rounds',
  async ([, story]) => {
    const place = await installedProject()
    await runTidemark(place.home, ['pin', PIN, '--project', place.project])
    for (const [index, words] of story.entries()) {
      const { requests } = await takeTurn(place, words, noted(), { continues: index > 0 })
      expect(requests[0].text.split(PIN)).toHaveLength(2)
    }
    for (const round of [1, 2, 3]) {
      const { summarising, next } = aroundSummary(
        await takeTurn(place, `Do step ${round}.`, untilRound, { continues: true }),
      )
      expect(orderIn(next, [...STORY, PIN])).toEqual([PIN, ...story])
      // What follows the conversation is the request to the summariser.
      const request = summarising.slice(summarising.lastIndexOf('Keep each standing rule in its latest form'))
      expect(orderIn(request, [...STORY, PIN])).toEqual([PIN])
    }
  },
)

test('a prompt that itself sets off the round still comes last', async () => {
  const place = await installedProject()
  await takeTurn(place, STORY[0], noted())
  await takeTurn(place, STORY[1], noted(170_000), { continues: true })
  const { next } = aroundSummary(await takeTurn(place, STORY[2], noted(), { continues: true }))
  expect(STORY.toSorted((a, b) => next.lastIndexOf(a) - next.lastIndexOf(b))).toEqual(STORY)
  expect(orderIn(next, STORY)).toHaveLength(3)
})

test('the note and the saved handoff are masked, and the summariser is told where that is', async () => {
  const place = await installedProject()
  const turn = await takeTurn(place, PROMPT, untilRound)
  const { summarising, next } = aroundSummary(turn)
  const path = `.claude/contexts/tidemark-handoff-${turn.sessionId}.md`
  expect(summarising).toContain(path)
  expect(next).toContain('Never touch the legacy_invoices table. Deploy with API_KEY=[masked] set.')
  expect(next).not.toContain(SECRET)
  const saved = readFileSync(join(place.project, path), 'utf8')
  expect(saved).toContain('git status: `discounts.js`')
  expect(saved).not.toContain(SECRET)
})

test('a rule pinned in the session costs no request, and goes with the next prompt', async () => {
  const place = await installedProject()
  await takeTurn(place, 'Hello.', noted())
  const pinning = await takeTurn(place, `/strategic-compact pin ${PIN}`, [], { continues: true })
  expect(pinning.requests).toEqual([])
  expect((await takeTurn(place, 'Go on.', noted(), { continues: true })).requests[0].text).toContain(PIN)
})

test('a handoff reaches the session after /clear, outlasts a round there, and reaches no other', async () => {
  const place = await installedProject()
  const say = async (words, replies = noted()) => takeTurn(place, words, replies, { continues: true })
  await takeTurn(place, STORY[0], noted())
  await say(STORY[2])
  const remains = 'Next, wire the rounding into checkout.js. Floats were ruled out.'
  const asked = await say('/strategic-compact handoff', [{ text: remains, contextTokens: 21_000 }])
  expect(asked.requests[0].text).toContain('The exact next step')
  expect((await takeTurn(place, 'Something else.', noted())).requests[0].text).not.toContain(remains)

  await takeTurn(place, '/clear', [], { resumes: asked.sessionId })
  const expected = [STORY[0], STORY[2], remains]
  expect(orderIn((await say('Go on.')).requests[0].text, expected)).toEqual(expected)
  expect(orderIn(aroundSummary(await say('Do it.', untilRound)).next, STORY)).toEqual([STORY[0], STORY[2]])

  await say('/clear')
  expect(orderIn((await say('Go on.')).requests[0].text, expected)).toEqual([])
})

test('after /compact the next request has the note, and a fork has it after its own round', async () => {
  const place = await installedProject()
  await takeTurn(place, STORY[0], [untilRound[0], untilRound[2]])
  await takeTurn(place, STORY[2], noted(), { continues: true })
  await takeTurn(place, '/compact', [], { continues: true })
  const { requests } = await takeTurn(place, 'Go on.', noted(), { continues: true })
  expect(orderIn(requests[0].text, STORY)).toEqual([STORY[0], STORY[2]])
  const fork = await takeTurn(place, 'Do it.', untilRound, { continues: true, forks: true })
  expect(orderIn(aroundSummary(fork).next, STORY)).toEqual([STORY[0], STORY[2]])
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
  expect(shown).toContain('/compact')
})
