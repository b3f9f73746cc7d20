import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { describe, expect, onTestFinished, test } from 'vitest'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { runTidemark, spawnProgram, spawnTidemark, whenServing } from '../support/tidemark.ts'

const session = () => new ClaudeTranscript().prompt('Go').reply()
const modeOf = (path: string) => statSync(path).mode & 0o777

test('commands that start together agree on one private token, which the server prints and demands', async () => {
  const home = homeWith(session())
  const env = { TIDEMARK_DATA_DIR: join(home, 'data') }
  const [server, ...runs] = await Promise.all([
    serveUntilEnd(home, [], env),
    ...[1, 2, 3].map(() => runTidemark(home, ['token'], env)),
  ])
  const token = runs[0].stdout.trim()
  expect(runs).toEqual(runs.map(() => ({ code: 0, stdout: `${token}\n`, stderr: '' })))
  expect(token.length).toBeGreaterThanOrEqual(32)
  expect(server.output.stdout).toBe(`http://127.0.0.1:${new URL(server.url).port}/?token=${token}\n`)
  expect([modeOf(join(home, 'data')), modeOf(join(home, 'data/token'))]).toEqual([0o700, 0o600])

  const statusWith = async (headers) => (await fetch(`${server.url}/api/v1/totals`, { headers })).status
  expect([await statusWith({}), await statusWith({ authorization: `Bearer ${token}` })]).toEqual([401, 200])
})

test('a copied data folder is made private again, with its token', async () => {
  const home = homeWith(session())
  const env = { TIDEMARK_DATA_DIR: join(home, 'data') }
  const { stdout } = await runTidemark(home, ['token'], env)
  chmodSync(join(home, 'data'), 0o755)
  chmodSync(join(home, 'data/token'), 0o644)
  expect((await runTidemark(home, ['token'], env)).stdout).toBe(stdout)
  expect([modeOf(join(home, 'data')), modeOf(join(home, 'data/token'))]).toEqual([0o700, 0o600])
})

test('a temporary index has a token too, and leaves none in the home', async () => {
  const home = homeWith(session())
  const server = await serveUntilEnd(home, ['--source', home])
  expect((await fetch(`${server.url}/api/v1/totals`)).status).toBe(401)
  expect(await server.get('/api/v1/totals')).toHaveProperty('requestCount')
  expect(existsSync(join(home, '.local'))).toBe(false)
})

test.each([
  ['copied by an editor', '\uFEFFabcdefghijklmnopqrstuvwx\r\n', 0, /^abcdefghijklmnopqrstuvwx\n$/],
  ['left empty by a crash', '', 0, /^\w{48}\n$/],
  ['too short to be safe', 'abc', 1, /holds no token. Delete it/],
])('a token file %s', async (_how, text, code, output) => {
  const home = homeWith()
  writeFileSync(join(home, 'token'), text, { mode: 0o644 })
  const run = await runTidemark(home, ['token', '--data-dir', home])
  expect(run.stdout + run.stderr).toMatch(output)
  expect([run.code, modeOf(join(home, 'token'))]).toEqual([code, 0o600])
})

describe.runIf(existsSync('/proc/net/tcp'))('the browser that it opens', () => {
  /** Serves with a stand-in for the browser, which notes its arguments. */
  async function launch() {
    const home = homeWith(session())
    const [opener, noted] = [join(home, 'bin/xdg-open'), join(home, 'arguments')]
    mkdirSync(join(home, 'bin'))
    writeFileSync(opener, `#!/bin/sh\necho "$@" > '${noted}'\n`)
    chmodSync(opener, 0o755)
    const env = { PATH: `${join(home, 'bin')}:/usr/bin:/bin`, BROWSER: opener }
    const server = await whenServing(spawnTidemark(home, ['--port', '0'], env))
    onTestFinished(() => server.stop().then(() => {}))
    await expect.poll(() => readFileSync(noted, 'utf8'), { timeout: 20_000 }).toMatch(/\n$/)
    return { server, address: readFileSync(noted, 'utf8').trim() }
  }
  const visit = (url: string, headers = {}) => fetch(url, { headers, redirect: 'manual' })
  const cookieOf = ({ headers }: Response) => headers.get('set-cookie').split(';')[0]

  test('is signed in once, by an address without the token', async () => {
    const { server, address } = await launch()
    expect(address).not.toContain(new URL(server.printedUrl).searchParams.get('token'))
    const cookie = cookieOf(await visit(address))
    const totals = `${server.url}/api/v1/totals`
    expect((await visit(totals, { cookie })).status).toBe(200)
    expect((await visit(totals, { cookie, 'sec-fetch-site': 'same-site' })).status).toBe(401)
    expect((await visit(address)).status).toBe(401)
  })

  test.runIf(process.getuid?.() === 0)('has an address and a cookie that no other user can use', async () => {
    const statusForOther = async (url: string, headers = {}) => {
      const script = `const [url, headers] = JSON.parse(process.argv[1])
        process.setuid(65_534)
        http.get(url, { headers }, (response) => console.log(response.resume().statusCode))`
      const args = ['-e', script, JSON.stringify([url, headers])]
      return Number((await spawnProgram(homeWith(), process.execPath, args).closed).stdout)
    }
    const { server, address } = await launch()
    expect(await statusForOther(address)).toBe(401)
    const cookie = cookieOf(await visit(address))
    expect(await statusForOther(`${server.url}/api/v1/totals`, { cookie })).toBe(401)
    expect(await statusForOther(`${server.url}/api/v1/totals`, server.headers)).toBe(200)
  })
})
