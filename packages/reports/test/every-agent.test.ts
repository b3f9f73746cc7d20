import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { figuresPath, sessionFolder, statePath } from '@tidemark/config/advisor/paths'
import { codexThread } from '@tidemark/simulator/scenarios/codex-thread'
import { expect, test } from 'vitest'
import { backtest } from '../src/advisor/backtest.ts'
import { refreshFigures } from '../src/advisor/figures.ts'
import { viewAdvisor } from '../src/advisor/view.ts'
import { recommendThreshold } from '../src/cost/recommendation.ts'
import { viewHandoff } from '../src/memory/handoff.ts'
import { contextOf } from './support/context.ts'
import { session, used } from './support/rounds.ts'

const JUST_AFTER = { nowMs: Date.UTC(2026, 11, 1, 0, 2) }

function put(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

const codexAt = (tokens) =>
  codexThread(
    'gpt-6.2-sol',
    [
      { input: 30_000 },
      { input: tokens, cached: 30_000 },
      ...Array(49).fill({ input: tokens, cached: tokens }),
    ],
    { windowTokens: 475_000 },
  )
const claude = (seed) =>
  session({ seed, model: 'claude-opus-4-7', startAtMs: Date.UTC(2026, 10, 30) }).reply(used(0, 30_000))
const setLimit = ({ scratch }, line) => put(join(scratch.home, '.codex/config.toml'), line)

test("a live Codex session is advised against Codex's own setting, with its own command", async () => {
  const context = await contextOf([codexAt(100_000)], JUST_AFTER)
  expect(viewAdvisor(context, {}).live).toMatchObject([
    { agent: 'codex', ceilingTokens: 450_000, command: null },
  ])
  setLimit(context, 'model_auto_compact_token_limit = 102000')
  const { headline, live, settings } = viewAdvisor(context, {})
  expect(headline).toBe('Your live session: compact now.')
  expect(live).toMatchObject([{ ceilingTokens: 102_000, command: '/compact' }])
  expect(settings[0]).toMatchObject({ key: 'Codex: model_auto_compact_token_limit', value: '102000' })
  // Codex would send a focus to the model as a prompt.
  expect(viewHandoff(context, live[0]).compactLine).toBe('/compact')
})

test('the backtest covers every agent, and the hook is offered for those that it has not run in', async () => {
  const context = await contextOf([codexAt(100_000), claude(1)], JUST_AFTER)
  expect([{}, { agent: 'codex' }].map((filter) => backtest(context, filter).sessionCount)).toEqual([2, 1])
  const listUnhooked = () => viewAdvisor(context, {}).unhookedAgents.map(({ name }) => name)
  expect(listUnhooked()).toEqual(['Codex', 'Claude Code'])
  put(
    statePath(sessionFolder(context.dataDir, 'seen')),
    JSON.stringify({ session: { agent: 'claude-code' } }),
  )
  expect(listUnhooked()).toEqual(['Codex'])
})

test("each agent has its own figures, which another agent's new session leaves alone", async () => {
  const context = await contextOf([codexAt(100_000), claude(1)], JUST_AFTER)
  const paths = ['codex', 'claude-code'].map((agent) => figuresPath(context.dataDir, agent))
  refreshFigures(context)
  const listModels = (path) => Object.keys(JSON.parse(readFileSync(path, 'utf8')).models)
  expect(paths.map(listModels)).toEqual([['gpt-6.2-sol'], ['claude-opus-4-7']])
  const before = paths.map((path) => statSync(path).ino)
  claude(2).write(context.scratch.home)
  refreshFigures({ ...context, store: await context.scratch.index() })
  expect(paths.map((path, index) => statSync(path).ino === before[index])).toEqual([true, false])
})

test('the threshold for Codex is a line of its config, and taking the advice ends it', async () => {
  const context = await contextOf([codexAt(300_000)], JUST_AFTER)
  const { change } = recommendThreshold(context)
  expect(change).toMatchObject({
    title: 'Auto-compact Codex at 267k tokens',
    paste: 'model_auto_compact_token_limit = 267000',
    remedy: expect.stringContaining('~/.codex/config.toml'),
  })
  setLimit(context, change.paste)
  expect(recommendThreshold(context)).toMatchObject({
    change: null,
    headline: expect.stringMatching(/^Leave/),
  })
})
