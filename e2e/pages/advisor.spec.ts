import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { codexThread } from '@tidemark/simulator/scenarios/codex-thread'
import {
  axeViolations,
  card,
  expect,
  headline,
  loaded,
  rows,
  sidewaysScrollPx,
  stat,
  test,
} from '../support/browser.ts'
import { BIN, runTidemark } from '../support/tidemark.ts'

/** 41 calls, the last a commit. */
function committed(home: string, startAtMs: number) {
  const transcript = new ClaudeTranscript({ cwd: join(home, 'shop'), startAtMs }).prompt('Add the sizes.')
  for (let index = 0; index < 40; index++) transcript.edit(`size-${index}.ts`)
  return transcript
    .shell('git commit -am "Add the sizes"', { output: '[main 1a2b3c4] Add the sizes' })
    .reply({ contextTokens: 90_000 })
}

function writeLive(home: string) {
  const cwd = join(home, 'shop')
  mkdirSync(cwd)
  const { sessionId, path } = committed(home, Date.now() - 240_000).write(home)
  execFileSync(process.execPath, [join(dirname(BIN), '../dist/hook.cjs')], {
    env: { HOME: home, USERPROFILE: home },
    input: JSON.stringify({
      hook_event_name: 'Stop',
      session_id: sessionId,
      transcript_path: join(home, path),
      cwd,
    }),
  })
  new ClaudeTranscript({ seed: 2, cwd, startAtMs: Date.now() - 30_000 })
    .prompt('Fix the rounding.')
    .shell('npm test', { exitCode: 1, output: 'Tests  1 failed | 3 passed (4)' })
    .write(home)
  writeFileSync(
    join(home, '.claude/settings.json'),
    '{ "skills": { "strategic-compact": { "min_interval": 90 } } }',
  )
}

test('live sessions show their counters and reasons, with what was said and the settings', async ({
  page,
  serve,
}) => {
  await page.goto(`${(await serve(writeLive)).url}/advisor`)
  await expect(headline(page)).toContainText('1 of your 2 live sessions')
  const sessions = card(page, 'Right now').locator('li:has(dl)')
  await expect(page.getByText('tidemark advisor install')).toHaveCount(0)
  for (const fold of await page.locator('summary').all()) await fold.click()
  await expect(stat(sessions.first(), 'Work done')).toContainText('41 of 50')
  await expect(sessions.first()).toContainText('a commit succeeded', { ignoreCase: true })
  await expect(stat(sessions.last(), 'Recent calls that failed')).toHaveText('1 of 1')
  await expect(sessions.last()).toContainText('debugging')
  await expect(rows(card(page, 'What it has said'))).toHaveText([/A commit succeeded.*90k/])
  await expect(rows(card(page, 'Settings in force')).filter({ hasText: 'min_interval' })).toContainText(
    /90.*settings\.json/,
  )
  await loaded(page)
  expect(await axeViolations(page)).toEqual([])
  await page.setViewportSize({ width: 390, height: 800 })
  await expect.poll(() => sidewaysScrollPx(page)).toBe(0)
})

test('other settings change the backtest, and give the command that keeps them', async ({ page, serve }) => {
  const { url } = await serve((home) =>
    committed(home, Date.UTC(2026, 0, 5))
      .prompt('Now the colours.')
      .edit('colour.ts')
      .compact({ trigger: 'auto' })
      .reply()
      .write(home),
  )
  await page.goto(`${url}/advisor`)
  await expect(headline(page)).toContainText('Install the advisor')
  await expect(page.getByText('tidemark advisor install')).toBeInViewport()
  await page.getByText('Try other settings').click()
  const backtest = card(page, 'Try other settings')
  await expect(rows(backtest).first()).toContainText('100%')
  await expect(card(page, 'What it would have said')).toContainText('1 suggestion')
  await backtest.getByLabel('Threshold').selectOption({ label: 'Threshold 75' })
  await expect(rows(backtest).first()).not.toContainText('100%')
  await expect(backtest).toContainText('tidemark set advisor --threshold 75')
})

test('every page gives the one recommendation, and follows the command that applies it', async ({
  page,
  serve,
}) => {
  let home = ''
  const { url } = await serve((folder) => {
    home = folder
    const long = new ClaudeTranscript({ model: 'claude-opus-4-7' })
      .prompt('Go.')
      .reply({ usage: { cacheWriteTokens: 30_000 } })
    for (let count = 0; count < 50; count++) long.reply({ usage: { cacheReadTokens: 300_000 } })
    long.write(home)
  })
  const command = 'tidemark set auto-compact 267k --model claude-opus-4-7'
  for (const path of ['/', '/cost?view=what-if&model=opus', '/advisor']) {
    await page.goto(url + path)
    await expect(page.getByText(command)).toBeVisible()
  }
  await runTidemark(home, [...command.split(' ').slice(1), '--yes'])
  await runTidemark(home, ['set', 'advisor', '--min-interval', '90', '--yes'])
  const settings = card(page, 'Settings in force')
  await expect(card(page, 'Recommended setting')).toContainText('Leave auto-compaction as it is')
  await settings.getByText('Settings in force').click()
  await expect(rows(settings).first()).toContainText('autoCompactWindow for claude-opus-4-7300000')
  await expect(rows(settings).filter({ hasText: 'min_interval' })).toContainText(/90.*settings\.json/)
})

test('with only Codex, the page advises on its live session and offers its hook', async ({ page, serve }) => {
  const { url } = await serve((home) => {
    const options = { windowTokens: 475_000, startAtMs: Date.now() - 30_000 }
    codexThread('gpt-6.2-sol', [{ input: 30_000 }, { input: 100_000 }], options).write(home)
    writeFileSync(join(home, '.codex/config.toml'), 'model_auto_compact_token_limit = 102000')
  })
  await page.goto(`${url}/advisor`)
  await expect(headline(page)).toHaveText('Your live session: compact now.')
  await expect(card(page, 'Right now')).toContainText('Run /compact.')
  await expect(card(page, 'Get advice as you work')).toContainText('tidemark advisor install --agent codex')
  await loaded(page)
  await expect(page.getByRole('main')).not.toContainText('Claude')
})
