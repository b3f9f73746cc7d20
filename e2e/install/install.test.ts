import { readFileSync, realpathSync, renameSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { removeFolder, runTidemark, scratchFolder } from '../support/tidemark.ts'
import { GLOBAL, installGlobally, installInProject, PROJECT } from './installs.ts'
import { commitToGitUrl, getOldestNode, npm, packTarball, pathWith, ROOT } from './npm.ts'

const LICENCES = 'dist/THIRD-PARTY-LICENCES.txt'
const INSTALL_TIMEOUT_MS = 600_000

/** Enough bytes that the indexer starts its reader threads, whose library is not in the bundle. */
function largeSession() {
  const transcript = new ClaudeTranscript().prompt('Go').reply().compact().reply()
  for (let count = 0; count < 20; count++) transcript.raw({ type: 'progress', data: 'x'.repeat(1e6) })
  return transcript
}

async function expectDashboard(command: string, env: Record<string, string>) {
  const { url, headers, get, indexed, output } = await serveUntilEnd(homeWith(largeSession()), [], env, [
    command,
  ])
  await indexed()
  expect(await get('/api/v1/totals')).toMatchObject({ sessionCount: 1, requestCount: 2, roundCount: 1 })
  const page = await (await fetch(`${url}/sessions`, { headers })).text()
  const assets = page.match(/\/assets\/[^"]+/g) ?? []
  expect(assets.join(' ')).toMatch(/\.js\b.*\.css\b/)
  for (const asset of assets) expect((await fetch(url + asset, { headers })).status, asset).toBe(200)
  expect(output.stderr).not.toMatch(/warning|error/i)
}

/** As the client does: the command line from the settings, in a shell, with the call on stdin. */
async function expectHook(command: string, env: Record<string, string>) {
  const transcript = new ClaudeTranscript().prompt('Never rename the billing tables.').reply()
  const home = homeWith(transcript)
  const { code, stderr } = await runTidemark(home, ['advisor', 'install', '--statusline', '--yes'], env, [
    command,
  ])
  expect(code, stderr).toBe(0)
  const { hooks, statusLine } = JSON.parse(readFileSync(join(home, '.claude/settings.json'), 'utf8'))
  const call = { session_id: 'one', transcript_path: join(home, transcript.path), cwd: home }
  const input = JSON.stringify({ ...call, hook_event_name: 'PreCompact' })
  const answerOf = async (line: string) =>
    (await runTidemark(home, [line], env, ['/bin/sh', '-c'], input)).stdout

  const hookLine = hooks.PreCompact[0].hooks[0].command
  expect(hookLine).toMatch(/^'[^ ]*Jo.*\/bin\/node' /)
  expect(await answerOf(hookLine)).toContain('tidemark-handoff-one.md')
  const handoff = readFileSync(join(home, '.claude/contexts/tidemark-handoff-one.md'), 'utf8')
  expect(handoff).toContain('Never rename the billing tables.')
  expect(await answerOf(statusLine.command)).toContain('0 compactions')
  expect((await runTidemark(home, ['statusline'], env, [command], input)).stdout).toContain('0 compactions')
}

describe.skipIf(process.platform === 'win32')('outside the checkout', { timeout: INSTALL_TIMEOUT_MS }, () => {
  let folder: string
  let gitUrl: string
  let tarball: Awaited<ReturnType<typeof packTarball>>
  let installs: Record<string, Promise<string>>
  beforeAll(async () => {
    folder = scratchFolder()
    const at = (name: string) => join(folder, name)
    const [node20, node24] = [await getOldestNode(), process.execPath]
    tarball = await packTarball(folder)
    gitUrl = await commitToGitUrl(folder)
    const first = installInProject(at('tarball-20'), node20, tarball.path)
    installs = {
      'tarball-20': first,
      'git-20': first.then((sqliteFrom) => installInProject(at('git-20'), node20, gitUrl, sqliteFrom)),
      'tarball-24': installGlobally(at('tarball-24'), node24, [tarball.path]),
      'git-24': installGlobally(at('git-24'), node24, ['--install-links', gitUrl]),
    }
    // They run side by side, and each failure is reported by its own test.
    await Promise.allSettled(Object.values(installs))
  }, INSTALL_TIMEOUT_MS)
  afterAll(() => removeFolder(folder), INSTALL_TIMEOUT_MS)

  test('the tarball holds the build, and no source', () => {
    expect(tarball.files).toEqual(
      expect.arrayContaining([
        'LICENSE',
        'dist/main.cjs',
        'dist/web/index.html',
        'plugin/dist/hook.cjs',
        'plugin/.claude-plugin/plugin.json',
        LICENCES,
      ]),
    )
    expect(tarball.files.filter((path) => /\.tsx?$|node_modules|\.built$|\.compiled/.test(path))).toEqual([])
  })

  test('it carries the notices of the libraries in the command, the hook and the pages, fonts included', () => {
    const notices = readFileSync(join(ROOT, LICENCES), 'utf8')
    for (const name of ['fastify', '@secretlint/core', 'react-dom', '@fontsource-variable/inter'])
      expect(notices).toContain(`\n== ${name} `)
    expect(notices).toContain('SIL OPEN FONT LICENSE')
  })

  test.each([
    ['tarball', 20, 12, PROJECT],
    ['git', 20, 12, PROJECT],
    ['tarball', 24, 13, GLOBAL],
    ['git', 24, 13, GLOBAL],
  ])(
    'from %s on Node %i, it serves the dashboard and runs the hook',
    async (from, nodeMajor, sqliteMajor, layout) => {
      // A name that a shell has to quote. node-gyp cannot compile in such a folder, so it is given afterwards.
      const prefix = join(folder, `Jo's ${from} ($${nodeMajor})`)
      renameSync(await installs[`${from}-${nodeMajor}`], prefix)
      const command = join(prefix, layout.command)
      const env = { PATH: pathWith(join(prefix, 'bin')) }
      expect(realpathSync(command)).toBe(join(prefix, layout.modules, 'tidemark/bin/tidemark.js'))
      const sqlite = createRequire(realpathSync(command))('better-sqlite3/package.json')
      expect(Number.parseInt(sqlite.version)).toBe(sqliteMajor)
      expect((await runTidemark(homeWith(), ['doctor'], env, [command])).stdout).toContain(
        `on Node ${nodeMajor}.`,
      )
      await expectDashboard(command, env)
      await expectHook(command, env)
    },
  )

  test('a global install from git that npm would leave dangling is refused, with the remedy', async () => {
    const install = npm(process.execPath, folder, ['install', '--global', '--prefix', folder, gitUrl])
    await expect(install).rejects.toThrow('Add --install-links')
  })
})
