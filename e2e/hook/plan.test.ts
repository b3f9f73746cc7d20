/** From Claude Code's status line to the index, its backup and `forget`. */
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesUnder } from '../support/files-under.ts'
import { HOOK, liveSession, put } from './session.ts'

const inSeconds = (seconds: number) => Math.round(Date.now() / 1000) + seconds

function subscribed() {
  const live = liveSession({ ageMs: 3_600_000 })
  live.transcript.prompt('Hello.').reply()
  const [resets_at, weekResetsAt] = [inSeconds(600), inSeconds(86_400)]
  const line = (used_percentage: number, five_hour: object = { used_percentage, resets_at }) =>
    live.call({ rate_limits: { five_hour, seven_day: { used_percentage: 9, resets_at: weekResetsAt } } }, [
      HOOK,
      'statusline',
    ])
  const limits = async () => JSON.parse((await live.tidemark('export', 'limits')).stdout)
  return {
    ...live,
    line,
    limits,
    resets_at,
    file: join(live.dataDir, `advisor/plan/${live.transcript.sessionId}.json`),
  }
}

test('the status line shows what is left and how old that is, and never a window that has reset', async () => {
  const { line, file, transcript } = subscribed()
  expect(await line(28.999999999999996)).toContain(' · plan left 71% (5h), 91% (week), just now')

  const kept = JSON.parse(readFileSync(file, 'utf8'))
  for (const reading of kept.readings) reading.atMs = reading.lastAtMs = Date.now() - 20 * 60_000
  put(file, kept)
  expect(await line(29)).toContain('71% (5h), 91% (week), 20m ago')
  expect(await line(0, { used_percentage: 29, resets_at: inSeconds(-1) })).toContain(
    'plan left 91% (week), 20m ago',
  )
  transcript.wait(54.5 * 60_000).reply()
  expect(await line(29)).toContain('71% (5h), 91% (week), 5m ago')

  put(file, '{"agent":')
  expect(await line(0, { used_percentage: 'lots' })).toContain('plan left 91% (week), just now')
})

test('its readings reach the index once, come back from the backup, and can be forgotten', async () => {
  const { line, limits, resets_at, home, dataDir, file, transcript, tidemark } = subscribed()
  for (const usedPercent of [29, 29, 31]) await line(usedPercent)
  const rows = await limits()
  const ofWindow = {
    agent: 'claude-code',
    windowMinutes: 300,
    resetsAt: new Date(resets_at * 1000).toISOString(),
  }
  expect(rows.filter(({ windowMinutes }) => windowMinutes === 300)).toMatchObject([
    { ...ofWindow, usedPercent: 29 },
    { ...ofWindow, usedPercent: 31 },
  ])

  rmSync(file)
  rmSync(join(home, '.claude'), { recursive: true })
  for (const name of readdirSync(dataDir)) if (name.startsWith('index.')) rmSync(join(dataDir, name))
  expect(await limits()).toEqual(rows)

  put(file, { agent: 'claude-code', sessionId: transcript.sessionId, readings: [] })
  expect((await tidemark('forget', transcript.sessionId, '--yes')).code).toBe(0)
  expect(existsSync(file)).toBe(false)
  expect(await limits()).toEqual([])
  expect(filesUnder(dataDir).filter((path) => readFileSync(path).includes(transcript.sessionId))).toEqual([])
})

test("a session's file keeps its latest thousand readings", async () => {
  const { line, file, transcript } = subscribed()
  const readings = Array.from({ length: 1000 }, (_, index) => ({ atMs: index + 1, usedPercent: 1 }))
  put(file, { agent: 'claude-code', sessionId: transcript.sessionId, readings })
  await line(29)
  const kept = JSON.parse(readFileSync(file, 'utf8')).readings
  expect([kept.length, kept[0].atMs, kept.at(-2).usedPercent]).toEqual([1000, 3, 29])
})
