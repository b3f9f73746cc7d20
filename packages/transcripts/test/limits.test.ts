import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readerFor } from '../src/index.ts'

/** `files` lie under the home, and the project is its folder `work`. */
function setUp(agent, files, variables = {}) {
  const home = mkdtempSync(join(tmpdir(), 'limits-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content))
  }
  const environment = { home, platform: process.platform, variables }
  const session = {
    cwd: join(home, 'work'),
    model: agent === 'gemini' ? 'gemini-3-pro' : 'coder',
    clientVersion: '0.24.4',
  }
  const lane = {
    ...session,
    transcriptPath: '',
    recordedWindowTokens: 190_000,
    peakContextTokens: 1000,
    autoRoundTokens: [],
  }
  const reader = readerFor(agent)
  return {
    reader,
    session,
    environment,
    limits: (changes) => reader.findLimits({ ...lane, ...changes }, environment),
  }
}

const CODEX = '.codex/config.toml'
const PI = '.pi/agent/settings.json'
const OPENCODE = '.config/opencode/opencode.jsonc'

test.each([
  ['codex', {}, 180_000],
  ['codex', { [CODEX]: '\uFEFF# Mine\r\nmodel_auto_compact_token_limit = 60_000\r\n' }, 60_000],
  ['codex', { [CODEX]: 'model_auto_compact_token_limit = 900000' }, 180_000],
  ['codex', { [CODEX]: '[tui]\nmodel_auto_compact_token_limit = 60000' }, 180_000],
  ['codex', { [CODEX]: 'not = = toml' }, 180_000],
  [
    'codex',
    {
      [CODEX]: 'model_auto_compact_token_limit = 60000',
      [`work/${CODEX}`]: 'model_auto_compact_token_limit = 70000',
    },
    70_000,
  ],
  ['qwen', {}, 157_000],
  ['qwen', { '.qwen/settings.json': '// Mine\n{"context":{"autoCompactThreshold":0.3}}' }, 57_000],
  ['qwen', { '.qwen/settings.json': { context: { autoCompactThreshold: 1 } } }, 157_000],
  ['qwen', { '.qwen/settings.json': { context: { autoCompactThreshold: 30 } } }, 157_000],
  ['gemini', {}, 524_288],
  ['gemini', { 'work/.gemini/settings.json': { model: { compressionThreshold: 0.25 } } }, 262_144],
  ['copilot', {}, 152_000],
  ['pi', {}, 173_616],
  ['pi', { [PI]: { compaction: { reserveTokens: 140_000 } } }, 50_000],
  [
    'pi',
    {
      [PI]: {
        compaction: {
          modelOverrides: { 'mock/coder': { reserveTokens: 90_000 }, 'mock/big/coder': { reserveTokens: 1 } },
        },
      },
      'work/.pi/settings.json': { compaction: { reserveTokens: 140_000 } },
    },
    100_000,
  ],
  ['opencode', {}, 158_000],
])('%s with %j compacts at %i', (agent, files, tokens) => {
  expect(setUp(agent, files).limits().thresholdTokens).toBe(tokens)
})

test("Copilot CLI's variable is a share of the window", () => {
  const { limits } = setUp('copilot', {}, { COPILOT_BACKGROUND_COMPACTION_THRESHOLD: '0.3' })
  expect(limits()).toMatchObject({ thresholdTokens: 57_000, basis: expect.stringContaining('COPILOT_') })
})

test("OpenCode's reserve counts only for a model with an input limit", () => {
  const { limits } = setUp('opencode', { [OPENCODE]: { compaction: { reserved: 100_000 } } })
  const thresholdWith = (modelLimits) => limits({ modelLimits }).thresholdTokens
  expect(thresholdWith({ inputTokens: 150_000, outputTokens: 8000 })).toBe(50_000)
  expect(thresholdWith({ inputTokens: null, outputTokens: 8000 })).toBe(182_000)
  expect(thresholdWith(undefined)).toBe(null)
})

test.each([
  ['pi', { [PI]: { compaction: { enabled: false } } }, {}],
  ['opencode', { 'work/opencode.json': { compaction: { auto: false } } }, {}],
  ['opencode', {}, { OPENCODE_DISABLE_AUTOCOMPACT: 'true' }],
])('%s can be switched off', (agent, files, variables) => {
  expect(setUp(agent, files, variables).limits()).toMatchObject({
    thresholdTokens: null,
    isSwitchedOff: true,
  })
})

test("today's setting outranks the earlier rounds of a live session, but not those of a past one", () => {
  const { limits } = setUp('codex', { [CODEX]: 'model_auto_compact_token_limit = 60000' })
  const lane = { autoRoundTokens: [170_000], peakContextTokens: 170_000 }
  expect(limits(lane).thresholdTokens).toBe(170_000)
  expect(limits({ ...lane, liveContextTokens: 20_000 }).thresholdTokens).toBe(60_000)
})

test.each([
  ['codex', CODEX, (paste) => paste],
  ['qwen', '.qwen/settings.json', (paste) => `{ "context": { ${paste} } }`],
  ['gemini', '.gemini/settings.json', (paste) => `{ "model": { ${paste} } }`],
  ['pi', PI, (paste) => `{ "compaction": { ${paste} } }`],
])('the setting advised for %s, pasted where it says, gives the threshold', (agent, file, toFile) => {
  const { reader, session, environment } = setUp(agent, {
    [PI]: { defaultProvider: 'mock', defaultModel: 'coder' },
  })
  const { setting } = reader.compactionToday({ ...session, windowTokens: 1_000_000 }, environment)
  const { paste, remedy } = setting.changeTo(267_000)
  expect(remedy).toContain(`~/${file}`)
  const { limits } = setUp(agent, { [file]: toFile(paste) })
  expect(limits({ recordedWindowTokens: 1_000_000 }).thresholdTokens / 267_000).toBeCloseTo(1, 2)
})

test("no setting is advised that the project's own would beat, and a moved folder is named by its variable", () => {
  const today = ({ reader, session, environment }) => reader.compactionToday(session, environment)
  expect(
    today(setUp('codex', { [`work/${CODEX}`]: 'model_auto_compact_token_limit = 400000' })).setting,
  ).toBe(null)
  const { setting } = today(setUp('codex', {}, { CODEX_HOME: join(tmpdir(), 'no-such-folder') }))
  expect(setting.changeTo(267_000).remedy).toContain('$CODEX_HOME/config.toml')
})

test.each([
  ['copilot', 'no documented setting'],
  ['opencode', 'no value is advised'],
  ['pi', 'once the hook has run'],
])('%s says why it has no setting to advise', (agent, reason) => {
  const { reader, session, environment } = setUp(agent, {})
  expect(reader.compactionToday(session, environment)).toMatchObject({
    setting: null,
    obstacle: expect.stringContaining(reason),
  })
})
