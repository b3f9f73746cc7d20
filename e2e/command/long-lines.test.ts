import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const TIMEOUT_MS = 180_000

/** A reply of 10 output tokens, with `extra` as the JSON text of one more field. */
function reply(id: string, text = 'Done.', extra = '0') {
  const message = {
    id,
    model: 'claude-opus-4-6',
    content: [{ type: 'text', text }],
    usage: { input_tokens: 100, output_tokens: 10 },
  }
  const record = { type: 'assistant', uuid: id, sessionId: id[0], timestamp: '2026-03-02T14:00:00Z', message }
  return `${JSON.stringify(record).slice(0, -1)},"extra":${extra}}`
}

async function exportTotals(linesByFile: Record<string, (() => string)[]>) {
  const home = homeWith()
  const folder = join(home, '.claude/projects/p')
  mkdirSync(folder, { recursive: true })
  for (const [name, lines] of Object.entries(linesByFile))
    for (const line of lines) appendFileSync(join(folder, `${name}.jsonl`), `${line()}\n`)
  const probe = join(home, 'peak.cjs')
  writeFileSync(probe, "process.on('exit', () => console.error('Peak', process.resourceUsage().maxRSS))")
  const { code, stdout, stderr } = await runTidemark(home, ['export', 'totals'], {
    NODE_OPTIONS: `--require ${JSON.stringify(probe)}`,
  })
  expect(code, stderr).toBe(0)
  const peakBytes = Math.max(
    ...Array.from(stderr.matchAll(/Peak (\d+)/g), ([, kibibytes]) => Number(kibibytes) * 1024),
  )
  expect(peakBytes).toBeGreaterThan(0)
  return { outputTokens: JSON.parse(stdout).outputTokens, stderr, peakBytes }
}

test('lines of 110 MB are read, in several files, within 1 GB of memory', {
  timeout: TIMEOUT_MS,
}, async () => {
  // The arrow makes each character take two bytes in memory.
  const long = (id) => () => reply(id, `→${'some words '.repeat(10_000_000)}`)
  const { outputTokens, stderr, peakBytes } = await exportTotals({
    a: [long('a1'), long('a2'), () => reply('a3')],
    b: [() => reply('b1'), long('b2')],
  })
  expect(outputTokens).toBe(50)
  expect(stderr).not.toMatch(/warning/i)
  expect(peakBytes).toBeLessThan(1e9)
})

test('a line past a limit is refused, and those around it are read', { timeout: TIMEOUT_MS }, async () => {
  const { outputTokens, stderr, peakBytes } = await exportTotals({
    a: [
      () => reply('a1'),
      () => reply('a-size', 'x'.repeat(128_000_000)),
      () => reply('a2'),
      () => reply('a-elements', '', `[${'{},'.repeat(30_000_000)}0]`),
      () => reply('a-nesting', '', `${'['.repeat(1_000_000)}${']'.repeat(1_000_000)}`),
      // The stray quote makes all that follows look like the inside of a string.
      () => `{"cut":"{"a":[${'{},'.repeat(20_000_000)}0]}${reply('a3')}`,
      () => reply('a4', '{[,'.repeat(4_000_000)),
    ],
  })
  expect(outputTokens).toBe(40)
  expect(stderr).toContain('(3 lines, first line 2): past the limits')
  expect(stderr).toContain('(line 6): not valid JSON')
  expect(peakBytes).toBeLessThan(600e6)
})
