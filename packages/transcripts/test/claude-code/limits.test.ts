import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { claudeCode } from '../../src/claude-code/reader.ts'
import { writeScratch } from './support.ts'

function limitsOf({ settings = {}, project = {}, variables = {}, ...evidence }) {
  const root = join(writeScratch('settings.json', `\uFEFF${JSON.stringify(settings)}`), '..')
  mkdirSync(join(root, 'shop/.claude'), { recursive: true })
  writeFileSync(join(root, 'shop/.claude/settings.json'), JSON.stringify(project))
  const { windowTokens, thresholdTokens } = claudeCode.findLimits(
    {
      transcriptPath: join(root, 'projects/p/s.jsonl'),
      cwd: join(root, 'shop'),
      clientVersion: '2.1.358',
      model: 'claude-opus-4-5-20251101',
      recordedWindowTokens: null,
      peakContextTokens: 60_000,
      autoRoundTokens: [],
      ...evidence,
    },
    { home: root, platform: 'linux', variables },
  )
  return [windowTokens, thresholdTokens]
}

test.each([
  ['a 200k model', {}, [200_000, 167_000]],
  ['an older client', { clientVersion: '2.1.9' }, [200_000, 155_000]],
  [
    'a model that may have either window',
    { model: 'claude-opus-4-6', clientVersion: '2.1.237' },
    [null, null],
  ],
  ['the same, where the client would have recorded [1m]', { model: 'claude-opus-4-6' }, [200_000, 167_000]],
  [
    'the same, once a round shows it',
    { model: 'claude-opus-4-6', autoRoundTokens: [168_900] },
    [200_000, 167_000],
  ],
  [
    'the same, asked for as [1m]',
    { model: 'claude-opus-4-6', settings: { model: 'opus[1m]' } },
    [1_000_000, null],
  ],
  ['a context above 200k', { model: 'claude-opus-4-6', peakContextTokens: 800_000 }, [1_000_000, null]],
  ['a native 1M model', { model: 'claude-opus-5-6' }, [1_000_000, 367_000]],
  [
    'the same, far past its threshold',
    { model: 'claude-opus-5-6', peakContextTokens: 625_000 },
    [1_000_000, null],
  ],
  [
    'the same, with 1M disabled',
    { model: 'claude-opus-5-6', variables: { CLAUDE_CODE_DISABLE_1M_CONTEXT: '1' } },
    [200_000, 167_000],
  ],
  ['a later model with a similar name', { model: 'claude-opus-5-9' }, [null, null]],
  ["a gateway's model", { model: 'house-coder' }, [null, null]],
  ['a set window', { settings: { autoCompactWindow: 133_000 } }, [200_000, 100_000]],
  [
    'a window in the env block',
    { settings: { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '150000' } } },
    [200_000, 117_000],
  ],
  ['a percentage', { variables: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '50' } }, [200_000, 90_000]],
  [
    'a percentage that would raise it',
    { variables: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '99' } },
    [200_000, 167_000],
  ],
  ['disabled by variable', { variables: { DISABLE_AUTO_COMPACT: '1' } }, [200_000, null]],
  ['disabled by setting', { settings: { autoCompactEnabled: false } }, [200_000, null]],
  [
    "a round that today's setting does not explain",
    { settings: { autoCompactWindow: 100_000 }, autoRoundTokens: [170_000] },
    [200_000, 170_000],
  ],
])('%s', (_what, evidence, expected) => {
  expect(limitsOf(evidence)).toEqual(expected)
})

// The windows below are what `claude -p /context` prints on 2.1.358.
test.each([
  'claude-opus-4-7',
  'claude-opus-5-5',
  'claude-sonnet-5',
  'claude-sonnet-5-6-20261001',
  'us.anthropic.claude-sonnet-5-6-v1:0',
  'claude-sonnet-5-5@20260801',
  'claude-haiku-5-5',
  'claude-fable-5-1',
  'claude-mythos-5-2',
])('%s compacts 33k short of 400k', (model) => {
  expect(limitsOf({ model })).toEqual([1_000_000, 367_000])
})

const SONNET = 'claude-sonnet-5-6'
const TOP = { autoCompactWindow: 150_000 }
const entry = (autoCompactWindow, key = SONNET) => ({ modelSettings: { [key]: { autoCompactWindow } } })
const variable = (value) => ({ CLAUDE_CODE_AUTO_COMPACT_WINDOW: value })

test.each([
  ["the model's entry beats its file's key", { settings: { ...entry(250_000), ...TOP } }, 250_000],
  ["a project's key beats the user's entry", { settings: entry(250_000), project: TOP }, 150_000],
  ["a project's entry beats the user's key", { settings: TOP, project: entry(250_000) }, 250_000],
  [
    "another model's entry is no matter",
    { settings: entry(250_000), project: entry(300_000, 'opus') },
    250_000,
  ],
  ['an entry of auto restores the default', { settings: TOP, project: entry('auto') }, 400_000],
  ['a top-level auto is ignored', { settings: TOP, project: { autoCompactWindow: 'auto' } }, 150_000],
  ['an entry under 100k is ignored', { settings: { ...entry(50_000), ...TOP } }, 150_000],
  ['a number in quotes is ignored', { settings: { autoCompactWindow: '250000' } }, 400_000],
  ["the model's window is the most", { settings: entry(2_000_000) }, 1_000_000],
  ['an alias names the model', { settings: entry(250_000, 'sonnet') }, 250_000],
  ['so does another spelling', { settings: entry(250_000, 'Claude-Sonnet-5-6[1m]') }, 250_000],
  [
    'the plain name beats an alias',
    { settings: { modelSettings: { sonnet: TOP, [SONNET]: { autoCompactWindow: 300_000 } } } },
    300_000,
  ],
  ['the variable beats them all', { settings: entry(250_000), variables: variable('300k') }, 300_000],
  ['a small variable means 100k', { variables: variable('50000') }, 100_000],
  ['an unusable variable is ignored', { settings: entry(250_000), variables: variable('auto') }, 250_000],
])('%s', (_what, evidence, compactWindowTokens) => {
  expect(limitsOf({ model: SONNET, ...evidence })[1]).toBe(compactWindowTokens - 33_000)
})
