import { ClaudeTranscript } from '@tidemark/simulator'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { exportFacts } from '../../src/memory/facts.ts'
import { listLosses } from '../../src/memory/round-ledger.ts'
import { ALL, contextOf } from '../support/context.ts'
import { DEPLOY, planted, SAID } from '../support/planted.ts'

const factsOf = async (...transcripts) => exportFacts(await contextOf(transcripts), ALL).items
const fatesOf = (facts, words) => facts.filter(({ text }) => text.includes(words)).map(({ fate }) => fate)
const opened = (options = {}) => new ClaudeTranscript(options).prompt(SAID.goal).reply('Looking.')
const summarised = (transcript, options = {}) =>
  transcript.compact({ summary: SAID.goal, ...options }).reply()

test('planted facts get their planted fates across three generations', async () => {
  const facts = await factsOf(planted())
  const history = (words) => [facts.find(({ text }) => text.includes(words))?.kind, ...fatesOf(facts, words)]
  expect(history(SAID.goal)).toEqual(['instruction', 'kept', 'kept', 'kept'])
  expect(history(SAID.veto)).toEqual(['decision', 'kept', 'kept', 'lost'])
  expect(history(SAID.reason)).toEqual(['reason', 'kept', 'blurred', 'lost'])
  expect(history(SAID.task)).toEqual(['task', 'kept', 'lost'])
  expect(history(SAID.preference)).toEqual(['instruction', 'lost'])
  expect(history(SAID.rejected)).toEqual(['rejected', 'lost'])
  expect(history(SAID.error)).toEqual(['failed-attempt', 'lost'])
  expect(history('4f9c2ab')).toEqual(['commit', 'lost'])
  expect(history('Edited src/exporter.ts')).toEqual(['file-edited', 'kept', 'kept', 'lost'])
  expect(facts.filter(({ text }) => text === SAID.veto).map(({ generation }) => generation)).toEqual([
    1, 2, 3,
  ])
})

test('any rule is kept for as long as the summaries repeat it, and is then lost once', async () => {
  const rules = [
    'Never rename the public endpoints.',
    'Always squash fixup commits before review.',
    'Please avoid global mutable caches.',
    'From now on timestamps are stored in UTC.',
    'Make sure translations stay alphabetical.',
  ]
  const lifetimes = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 5, maxLength: 5 })
  const property = fc.asyncProperty(lifetimes, async (keptRounds) => {
    const transcript = opened()
    for (const rule of rules) transcript.prompt(rule).reply()
    for (const round of [1, 2, 3])
      summarised(transcript, { summary: rules.filter((_, index) => keptRounds[index] >= round).join('\n') })
    const facts = await factsOf(transcript)
    for (const [index, rule] of rules.entries())
      expect(fatesOf(facts, rule)).toEqual([...Array(keptRounds[index]).fill('kept'), 'lost'].slice(0, 3))
  })
  await fc.assert(property, { seed: 5, numRuns: 8 })
})

test('a commit is kept only when its hash and its claim are together', async () => {
  const committed = (seed, summary) =>
    summarised(
      opened({ seed }).shell('git commit -am "Escape quoted delimiters"', {
        output: '[main 4f9c2ab] Escape quoted delimiters',
      }),
      { summary },
    )
  const facts = await factsOf(
    committed(1, 'Commit 4f9c2ab escapes quoted delimiters.'),
    committed(2, 'Made commit 4f9c2ab.'),
    committed(3, 'Quoted delimiters are now escaped.'),
  )
  expect(fatesOf(facts, '4f9c2ab').sort()).toEqual(['blurred', 'blurred', 'kept'])
})

test('what the model still saw outside the summary counts as kept', async () => {
  const transcript = opened({ clientVersion: '2.1.358' })
    .standing({ instructions: `# Rules\n\n${SAID.preference}` })
    .prompt(SAID.preference)
    .read('src/back.ts')
    .read('src/gone.ts')
    .reply(SAID.reason)
  const reattached = [{ path: 'src/back.ts', content: 'export {}' }]
  const facts = await factsOf(summarised(transcript, { preservesLastReply: true, reattached }))
  expect(
    [SAID.preference, SAID.reason, 'back.ts', 'gone.ts'].flatMap((words) => fatesOf(facts, words)),
  ).toEqual(['kept', 'kept', 'kept', 'lost'])
})

test.each([
  ['Japanese', '請求書のスキーマは絶対に変更しないでください。監査で凍結されています。'],
  ['Korean', '청구 스키마는 절대 수정하지 마세요. 감사 때문에 동결되었습니다.'],
  ['Russian', 'Никогда не трогай схему счетов. Аудиторы её заморозили.'],
  ['Arabic', 'لا تلمس مخطط الفواتير أبداً. لقد جمده المدققون.'],
  ['German', 'Bitte das Abrechnungsschema nicht ändern. Es ist eingefroren.'],
])(
  'a prompt in %s is one whole instruction, whose fate an English summary leaves unknown',
  async (_, prompt) => {
    const said = (seed, summary) => summarised(opened({ seed }).prompt(prompt).reply(), { summary })
    const [quoted, english] = [
      await factsOf(said(1, `The user said:\n${prompt}`)),
      await factsOf(said(2, SAID.goal)),
    ]
    expect(quoted.find(({ text }) => text === prompt)).toMatchObject({ kind: 'instruction', fate: 'kept' })
    expect(english.find(({ text }) => text === prompt)).toMatchObject({
      fate: null,
      unknown: { fate: expect.stringContaining('translation') },
    })
  },
)

test('pasted logs and skill bodies are not the words of the user', async () => {
  const transcript = opened().prompt(
    `${SAID.veto}\n\nMar  2 14:00:01 worker must always restart\nERROR never acknowledged\n\n\`\`\`\nalways use tabs\n\`\`\``,
  )
  transcript.raw({
    type: 'user',
    uuid: 'skill',
    isMeta: true,
    message: { role: 'user', content: 'Always begin by brainstorming alternatives.' },
  })
  const facts = await factsOf(summarised(transcript.reply()))
  expect(facts.filter(({ source }) => source === 'user').map(({ text }) => text)).toEqual([
    SAID.goal,
    SAID.veto,
  ])
})

test("a round leads with the user's lost words, and with no file name", async () => {
  const { rounds } = listLosses(await contextOf([planted()]), { session: 'aaaa' })
  expect(rounds[0].losses.map(({ text }) => text).slice(0, 2)).toEqual([SAID.preference, SAID.rejected])
  expect(rounds[0].losses[0].habit).toBe('say-preference')
  expect(rounds.flatMap(({ losses }) => losses).filter(({ kind }) => kind.startsWith('file'))).toEqual([])
})

test('a resolved error does not lead, an open one does, and repeats are one fact', async () => {
  const failing = (seed) =>
    opened({ seed, sessionId: `bbbb${seed}` })
      .shell('npm test', { exitCode: 1, output: 'FAIL parser.test.ts\nAssertionError: expected 3 tokens' })
      .shell('npm test', { exitCode: 1, output: 'FAIL parser.test.ts\nAssertionError: expected 4 tokens' })
  const context = await contextOf([
    summarised(failing(1)),
    summarised(failing(2).shell('npm test', { output: 'Tests  4 passed (4)' })),
  ])
  const kindsOf = (session) =>
    listLosses(context, { session })
      .rounds[0].losses.map(({ kind }) => kind)
      .filter((kind) => kind !== 'command')
  expect([kindsOf('bbbb1'), kindsOf('bbbb2')]).toEqual([['error'], []])
})

test('work done twice is tied to the fact that was dropped', async () => {
  const transcript = opened({ sessionId: 'cccc' })
    .prompt(SAID.preference)
    .read('src/queue.ts')
    .shell(`${DEPLOY} 1041`, { exitCode: 1, output: SAID.error })
    .shell('git commit -am "Sign each payload"', { output: '[main 4f9c2ab] Sign each payload' })
    .compact({ summary: SAID.goal })
    .read('src/queue.ts')
    .read('src/new.ts')
    .shell(`${DEPLOY} 1042`, { exitCode: 1, output: SAID.error })
    .reply('Signing came with 9999aaa.')
    .prompt("No, that's wrong: it was 4f9c2ab.")
    .reply()
    .prompt(SAID.preference)
    .reply()
  const [{ consequences }] = listLosses(await contextOf([transcript]), { session: 'cccc' }).rounds
  expect(Object.fromEntries(consequences.map(({ kind, before }) => [kind, before]))).toEqual({
    corrected: expect.stringContaining('4f9c2ab'),
    'said-again': SAID.preference,
    'failed-again': expect.stringContaining(SAID.error),
    'read-again': expect.stringContaining('src/queue.ts'),
  })
  expect(consequences).toHaveLength(4)
  expect(consequences.every(({ costUsd }) => costUsd > 0)).toBe(true)
})

test('a command that fails in a new way after a round is no consequence', async () => {
  const transcript = opened({ sessionId: 'dddd' })
    .shell(DEPLOY, { exitCode: 1, output: SAID.error })
    .compact({ summary: SAID.goal })
    .shell(DEPLOY, { exitCode: 1, output: 'fatal: disk quota exceeded' })
  expect(listLosses(await contextOf([transcript]), { session: 'dddd' }).rounds[0].consequences).toEqual([])
})

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('accents written as %s and summarised as %s are the same letters', async (written, inSummary) => {
  const transcript = opened()
    .prompt('Vérifie déjà chaque échéance'.normalize(written))
    .edit('docs/résumé.md'.normalize(written))
  const facts = await factsOf(
    summarised(transcript, { summary: 'The edit is in docs/résumé.md.'.normalize(inSummary) }),
  )
  // The summary is in English, and may hold the prompt in translation.
  expect(fatesOf(facts, 'chaque')).toEqual([null])
  expect(fatesOf(facts, 'Edited docs/')).toEqual(['kept'])
})
