import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { parseCondition } from '../src/advisor/condition.ts'
import { loadAdvisorSettings } from '../src/advisor/load.ts'
import { toMatcher } from '../src/advisor/pattern.ts'
import { resolveSettings } from '../src/advisor/resolve.ts'
import { advisorSchema } from '../src/advisor/schema.ts'

const skill = (block: object) => ({ skills: { 'strategic-compact': block } })
const monitor = (config: object) => ({
  hooks: { PreToolUse: [{ name: 'strategic-compact-monitor', config }] },
})
const USER = '.claude/settings.json'

function load(files: Record<string, object | string>) {
  const home = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content))
  }
  const places = {
    dataDir: join(home, 'data'),
    claudeDir: join(home, '.claude'),
    projectDir: join(home, 'billing'),
  }
  return { home, ...loadAdvisorSettings(places) }
}

const LAYERS = [
  ['data/config.json', { advisor: { threshold: 11 } }],
  ['.claude/hooks.json', monitor({ threshold: 12 })],
  [USER, skill({ threshold: 13 })],
  ['billing/.claude/hooks.json', monitor({ threshold: 14 })],
  ['billing/.claude/settings.json', skill({ threshold: 15 })],
  ['billing/.claude/settings.local.json', skill({ threshold: 16 })],
] as const

test.each(LAYERS.map(([name], index) => [name, index]))('%s wins over the files before it', (name, index) => {
  const { home, settings, origins } = load(Object.fromEntries(LAYERS.slice(0, index + 1)))
  expect(settings.threshold).toBe(11 + index)
  expect(origins.find(({ key }) => key === 'threshold').file).toBe(join(home, name))
})

test('objects merge by name, and lists are replaced', () => {
  const { settings } = load({
    'data/config.json': { advisor: { boundary_weight: { commit: 0.3 }, suppress_during: ['rollback'] } },
    [USER]: skill({ boundary_weight: { task_completion: 0.5 }, suppress_during: ['debugging'] }),
  })
  expect(settings.boundaryWeights).toEqual({ commit: 0.3, task_completion: 0.5 })
  expect(settings.suppressDuring).toEqual(['debugging'])
})

test("a preset of the user's own can be the one in use", () => {
  expect(
    load({ [USER]: skill({ thresholds: { tight: 20 }, active_threshold: 'tight' }) }).settings.threshold,
  ).toBe(20)
})

test("the manual's example loads, and its project's threshold outranks the general one", () => {
  const page = readFileSync(join(import.meta.dirname, '../../../docs/advisor.md'), 'utf8')
  const { settings, problems } = load({ [USER]: /```json\n(.*?)```/s.exec(page)[1] })
  expect(problems).toEqual([])
  expect(settings).toMatchObject({ threshold: 75, thresholdReason: 'long refactors' })
})

test('a wrong value is named by its key, and the rest applies', () => {
  const { settings, problems } = load({
    'data/config.json': { advisor: { min_interval: 60 } },
    [USER]: skill({ min_interval: 'soon', threshold: 'tight', strict: true }),
  })
  expect(problems.map(({ key }) => key)).toEqual([
    'skills.strategic-compact.min_interval',
    'skills.strategic-compact.threshold',
  ])
  expect(settings).toMatchObject({ minIntervalSeconds: 60, threshold: 50, strict: true })
})

test.each([
  [{ stlye: 'full' }, 'stlye is not a setting, and is ignored'],
  [{ style: 'long' }, 'style must be one of short, full, minimal, and is ignored'],
  [
    { threshold: 0 },
    'threshold must be a number above zero, -1 for never, or the name of a preset, and is ignored',
  ],
  [{ boundary_weight: { commit: 2 } }, 'boundary_weight.commit must be a number from 0 to 1, and is ignored'],
  [{ projects: [] }, 'projects must be an object, and is ignored'],
  [{ dynamic_rules: [{ adjustment: 1 }] }, 'dynamic_rules[0].condition is missing, so the entry is ignored'],
])('%j is explained', (block, expected) => {
  const { problems } = load({ 'data/config.json': { advisor: block } })
  expect(problems.map(({ key, message }) => `${key} ${message}`)).toEqual([`advisor.${expected}`])
})

test('a faulty entry goes whole, and the others stay', () => {
  const advisor = {
    suppress_during: ['lunch', 'rollback'],
    custom_boundaries: { open: { trigger: 'Bash', pattern: '(' }, make: { trigger: 'Bash', colour: 'red' } },
  }
  const { settings } = load({ 'data/config.json': { advisor, commands: { verify: [3, 'bin/check'] } } })
  expect(settings).toMatchObject({
    suppressDuring: ['rollback'],
    customBoundaries: [{ name: 'make' }],
    userCommands: { verify: ['bin/check'] },
  })
})

test('a file with a BOM, CRLF and a trailing comma reads as a clean one', () => {
  const text = '\uFEFF{\r\n"skills": {"strategic-compact": {"threshold": 20,}}\r\n}\r\n'
  expect(load({ [USER]: text })).toMatchObject({ settings: { threshold: 20 }, problems: [] })
})

test.each([
  ['error_rate > 0.3', { subject: 'error_rate', operator: '>', value: 0.3 }],
  ['Error_Rate >= 30%', { subject: 'error_rate', operator: '>=', value: 0.3 }],
  ['time_since_boundary > 30min', { subject: 'time_since_boundary', operator: '>', value: 1800 }],
  ['active_debugging == false', { subject: 'active_debugging', operator: '==', value: 0 }],
  ['error_rate > 0.3 || process.exit()', null],
  ['error_rate > 3min', null],
])('the condition %s', (text, expected) => {
  expect(parseCondition(text)).toEqual(expected)
})

test('a pattern that backtracks for ever matches nothing', () => {
  const matches = toMatcher('^(a+)+$')
  expect([matches('aaa'), matches(`${'a'.repeat(100)}!`)]).toEqual([true, false])
})

test('any JSON under any key gives usable settings', async () => {
  const names = fc.constantFrom(
    '__proto__',
    'constructor',
    'threshold',
    'trigger',
    'pattern',
    'weight',
    'billing',
  )
  const leaves = fc.oneof(fc.jsonValue({ maxDepth: 2 }), names)
  const values = fc.oneof(leaves, fc.dictionary(names, fc.oneof(leaves, fc.dictionary(names, leaves))))
  const blocks = fc.dictionary(fc.constantFrom(...Object.keys(advisorSchema.def.getter().shape)), values)
  await fc.assert(
    fc.property(blocks, (block) => {
      const layer = { file: 'settings.json', key: 'advisor', block: JSON.parse(JSON.stringify(block)) }
      const { threshold, minIntervalSeconds } = resolveSettings([layer], 'billing').settings
      expect(threshold === -1 || threshold > 0).toBe(true)
      expect(minIntervalSeconds).toBeGreaterThanOrEqual(0)
    }),
    { seed: 6, numRuns: 1000 },
  )
})
