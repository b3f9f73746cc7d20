import { ClaudeTranscript } from '@tidemark/simulator'
import { DEPLOY, planted, SAID } from '@tidemark/simulator/scenarios/planted'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { exportFacts } from '../../src/memory/facts.ts'
import { listLosses } from '../../src/memory/round-losses.ts'
import { ALL, contextOf } from '../support/context.ts'

const factsOf = async (...transcripts) => exportFacts(await contextOf(transcripts), ALL).items
const fatesOf = (facts, words) => facts.filter(({ text }) => text.includes(words)).map(({ fate }) => fate)
const opened = (options = {}) => new ClaudeTranscript(options).prompt(SAID.goal).reply('Looking.')
const summarised = (transcript, options = {}) =>
  transcript.compact({ summary: SAID.goal, ...options }).reply()

test('planted facts get their planted fates across three generations', async () => {
  const facts = await factsOf(planted())
  const history = (words) => [facts.find(({ text }) => text.includes(words))?.kind, ...fatesOf(facts, words)]
  expect(history(SAID.goal)).toEqual(['instruction', 'kept', 'kept', 'kept'])
  expect(history(SAID.veto)).toEqual(['instruction', 'kept', 'kept', 'lost'])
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

const lossesOf = async (transcript) =>
  listLosses(await contextOf([transcript]), { session: transcript.sessionId }).rounds

test("a round lists the user's messages and the state that it dropped, and nothing of the agent's prose", async () => {
  const rounds = await lossesOf(planted())
  expect(rounds.map(({ losses }) => losses.map(({ text }) => text))).toEqual([
    [SAID.preference],
    [SAID.task],
    [SAID.veto],
  ])
  expect(rounds[0].messages).toEqual({ count: 3, missingCount: 1, handedBackCount: 0, unknownCount: 0 })
})

test('one dropped rule is found in the middle of a 48 kB message', async () => {
  const filler = `${SAID.goal}\n`.repeat(460)
  const [{ losses }] = await lossesOf(
    summarised(new ClaudeTranscript().prompt(`${filler}${SAID.veto}\n${filler}`).reply()),
  )
  expect(losses.map(({ text }) => text)).toEqual([SAID.veto])
})

test('of a message that the summary half holds, the other half is listed', async () => {
  const [{ losses }] = await lossesOf(
    summarised(new ClaudeTranscript().prompt(`${SAID.goal} ${SAID.veto}`).reply()),
  )
  expect(losses.map(({ text }) => text)).toEqual([SAID.veto])
})

test('a message that the note handed back is no loss, and is followed into the next round', async () => {
  const transcript = opened().prompt(SAID.veto).reply().compact({ summary: SAID.goal })
  const content = [`# Tidemark's record of this session\n- Mar 2 14:00: \`${SAID.veto}\``]
  transcript.raw({
    type: 'attachment',
    uuid: 'note',
    sessionId: transcript.sessionId,
    attachment: { type: 'hook_additional_context', content },
  })
  const rounds = await lossesOf(summarised(transcript.reply()))
  expect(rounds.map(({ losses, messages }) => [losses.length, messages.handedBackCount])).toEqual([
    [0, 1],
    [1, 0],
  ])
})

test('a Korean message with English names in it is not called lost after an English summary', async () => {
  const transcript = opened()
    .prompt('billing schema는 절대 수정하지 마세요. `retryQueue` 설정도 그대로 두세요.')
    .reply()
  const [{ losses, messages }] = await lossesOf(
    summarised(transcript, {
      summary: `${SAID.goal} The invoice tables are frozen, and the queue keeps its settings.`,
    }),
  )
  expect([losses, messages.missingCount]).toEqual([[], 0])
})

test('work done twice is tied to what was dropped, but not a read that an edit required', async () => {
  const transcript = opened()
    .read('src/queue.ts')
    .read('src/edited.ts')
    .shell(`${DEPLOY} 1041`, { exitCode: 1, output: SAID.error })
    .compact({ summary: SAID.goal })
    .read('src/queue.ts')
    .read('src/new.ts')
    .read('src/edited.ts')
    .edit('src/edited.ts')
    .shell('./scripts/deploy.sh --verbose --target canary', { exitCode: 1, output: SAID.error })
    .reply()
  const [{ consequences }] = await lossesOf(transcript)
  expect(Object.fromEntries(consequences.map(({ kind, before }) => [kind, before]))).toEqual({
    'failed-again': expect.stringContaining(SAID.error),
    'read-again': expect.stringContaining('src/queue.ts'),
  })
  expect(consequences).toHaveLength(2)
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
