import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { askEveryRoute } from '../faults/every-route.ts'
import { answer, dataOf, deleteIndex, exported, flagsOf, indexOf, query, run } from '../faults/support.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { PIN, RULE, RULE_SESSION_ID, recordedLines, unpack } from './fixture.ts'

const VERSIONS = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\./.test(name))

test('this version has left its fixture', () => {
  const { version } = JSON.parse(readFileSync(join(import.meta.dirname, '../../package.json'), 'utf8'))
  expect(VERSIONS, 'Run: npm run fixture').toContain(version)
})

describe.each(VERSIONS)('the index that %s made', (version) => {
  const folder = join(import.meta.dirname, version)

  function homeWithIndex() {
    const home = homeWith()
    unpack(join(folder, 'data.json.br'), dataOf(home))
    return home
  }

  async function expectWhole(home: string) {
    expect(await run(home, 'index')).toMatchObject({ code: 0, stderr: '' })
    const recorded = JSON.parse(readFileSync(join(folder, 'recorded.json'), 'utf8'))
    for (const [what, lines] of Object.entries(recorded))
      expect(recordedLines(what, await answer(home, 'export', what))).toEqual(lines)
    expect(await exported(home, 'facts')).toContainEqual(
      expect.objectContaining({ sessionId: RULE_SESSION_ID, text: RULE, fate: 'lost' }),
    )
  }

  test('gives every export, route and handoff with its sources gone', async () => {
    const home = homeWithIndex()
    await expectWhole(home)
    expect(await answer(home, 'handoff', RULE_SESSION_ID)).toContain(RULE)

    const server = await serveUntilEnd(home, flagsOf(home))
    await server.indexed()
    const replies = await askEveryRoute(server)
    // A Copilot session with only totals on exit has no context to choose from.
    const failed = replies.filter(
      ({ status, path }) => status !== 200 && !/\/copilot\/.*\/choice$/.test(path),
    )
    expect(failed).toEqual([])
    const transcript = replies.find(({ path }) => path.endsWith(`${RULE_SESSION_ID}/transcript`))
    expect(JSON.stringify(transcript?.body)).toContain(RULE)
    expect(JSON.stringify(await server.get('/api/internal/search?q=rename'))).toContain(RULE_SESSION_ID)
  })

  // Release 0.1.0 had no pins.
  test.skipIf(version === '0.1.0')('keeps its pins', async () => {
    expect(await answer(homeWithIndex(), 'pins')).toContain(PIN)
  })

  test('passes the check for damage, and can be analysed anew from its stored rows', async () => {
    const home = homeWithIndex()
    writeFileSync(`${indexOf(home)}.suspect`, '')
    query(
      indexOf(home),
      'update sessions set first_pass_stamp = null, second_pass_stamp = null returning key',
    )
    await expectWhole(home)
    expect(readdirSync(dataOf(home))).not.toContain('damaged')
  })

  test.each(['gone', 'present'])(
    'survives the loss of the index once upgraded, with its sources %s',
    async (sources) => {
      const home = homeWithIndex()
      if (sources === 'present') unpack(join(folder, 'home.json.br'), home)
      await answer(home, 'index')
      deleteIndex(home)
      expect((await run(home, 'index')).stderr).toContain('emptied or deleted')
      rmSync(join(dataOf(home), 'damaged'), { recursive: true })
      await expectWhole(home)
    },
  )

  test('counts nothing twice when it is put back after the upgrade', async () => {
    const home = homeWithIndex()
    unpack(join(folder, 'home.json.br'), home)
    await answer(home, 'index')
    for (const name of readdirSync(home)) if (name !== 'data') rmSync(join(home, name), { recursive: true })
    deleteIndex(home)
    unpack(join(folder, 'data.json.br'), dataOf(home))
    await expectWhole(home)
  })

  test('counts nothing twice, and keeps out what was forgotten, when its sources are read again', async () => {
    const home = homeWithIndex()
    unpack(join(folder, 'home.json.br'), home)
    await expectWhole(home)
  })
})
