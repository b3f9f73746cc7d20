import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { session, used, workedRound } from '../../packages/reports/test/support/rounds.ts'
import { PASSWORD, type Server, startServer } from '../../packages/sync/test/support/server.ts'
import { findPostgres } from '../../scripts/find-postgres.js'
import { axeViolations, card, expect, headline, loaded, rows, test } from '../support/browser.ts'
import { removeFolder, runTidemark, scratchFolder } from '../support/tidemark.ts'

test.skip(!findPostgres(), 'It needs PostgreSQL.')

const HOSTILE = '<img src=x onerror=alert(1)>'
const compacted = workedRound()
let server: Server
let viewerUrl: string

function configure(home: string, sync: object) {
  const folder = join(home, 'data')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ sync }))
}
const DATA_DIR = ['--data-dir', 'data']

test.beforeAll(async () => {
  server = await startServer()
  const database = await server.createDatabase()
  const machines = [
    ['zoe', HOSTILE, compacted],
    ['amir', 'attic', session({ seed: 7 }).reply(used(0, 10_000))],
  ] as const
  for (const [person, machine, transcript] of machines) {
    const home = scratchFolder()
    transcript.write(home)
    configure(home, { url: await database.addPerson(person), machine })
    expect(await runTidemark(home, ['sync', '--yes', ...DATA_DIR])).toMatchObject({ code: 0 })
    removeFolder(home)
  }
  viewerUrl = await database.addPerson('viewer', 'read')
})
test.afterAll(() => server.remove())

test('a dashboard that only pulls shows the team, and offers nothing that needs text', async ({
  page,
  serve,
}) => {
  const { url, home, output } = await serve((folder) => configure(folder, { url: viewerUrl }), DATA_DIR)
  await page.goto(`${url}/sources`)
  await expect(headline(page)).toHaveText('Every session here comes from another machine.')
  await expect(rows(card(page, 'Machines'))).toContainText(['amirattic', `zoe${HOSTILE}`])
  expect(await axeViolations(page)).toEqual([])

  await page.goto(`${url}/cost?view=spend&by=person&unit=share&sort=cost`)
  const people = card(page, 'Spend by person')
  await expect(rows(people)).toContainText([/^amir.*\$0\.1/, /^zoe.*\$/])
  await expect(people.getByRole('table').getByRole('button', { name: 'Spend' })).toHaveCount(0)
  await people.getByRole('link', { name: 'zoe' }).click()
  await expect(page.getByLabel('Person').locator(':checked')).toHaveText('zoe')
  await expect(rows(page)).toHaveCount(1)

  await rows(page)
    .getByRole('link', { name: `on ${HOSTILE}` })
    .click()
  await page.getByRole('slider').click()
  await page.getByRole('link', { name: 'The compaction' }).first().click()
  await loaded(page)
  const main = page.getByRole('main')
  await expect(main.getByText('Its text is')).toHaveText(
    `Its text is on ${HOSTILE} (zoe). Only its figures are synced.`,
  )
  await expect(main).toContainText('1 file re-read')
  await expect(main).not.toContainText(/transcript|handoff|advisor|Heaviest|your message/i)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(await axeViolations(page)).toEqual([])

  await page.evaluate(() => localStorage.setItem('tidemark.private', 'true'))
  for (const path of [page.url(), `${url}/sessions`, `${url}/sources`, `${url}/cost?view=spend&by=machine`]) {
    await page.goto(path)
    await loaded(page)
    await expect(main).not.toContainText(/zoe|amir|attic|onerror/)
  }

  await page.goto(`${url}/advisor`)
  await loaded(page)
  await expect(main).not.toContainText(/install/i)
  const doctor = await runTidemark(home, ['doctor', ...DATA_DIR])
  expect(doctor.stdout).toMatch(/ok +Sync: connected as viewer, to a database with 2 machines/)
  expect(doctor.stdout + output.stderr).not.toMatch(new RegExp(`No transcripts|${PASSWORD}`))
})

test('a sync that fails says why, without the password', async ({ page, serve }) => {
  const wrongUrl = viewerUrl.replace(PASSWORD, 'not-the-secret')
  const { url, home } = await serve((folder) => configure(folder, { url: wrongUrl }), DATA_DIR)
  await page.goto(url)
  await expect(headline(page)).toHaveText('No session has been synced yet.')
  await page.getByRole('link', { name: 'See Sources' }).click()
  await expect(card(page, 'Machines').getByRole('alert')).toContainText(/password/)
  const doctor = await runTidemark(home, ['doctor', ...DATA_DIR])
  expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(/FAIL +Sync: .*password/) })
  expect(doctor.stdout + doctor.stderr + (await page.content())).not.toContain('not-the-secret')
})
