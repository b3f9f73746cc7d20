import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import * as summary from '@tidemark/analysis/summary'
import { ClaudeTranscript } from '@tidemark/simulator'
import { loadFile } from '@tidemark/store/sightings'
import { describe, expect, test, vi } from 'vitest'
import { claudeCode } from '../../transcripts/src/claude-code/reader.ts'
import { answersOf, scratchHome, sessionOf } from './support/scratch-home.ts'
import { loadFiles } from './support/file-rows.ts'

function compacted() {
  return new ClaudeTranscript()
    .prompt('Tidy the parser')
    .read('src/parser.ts', { contextTokens: 30_000 })
    .reply({ text: 'Read it.', contextTokens: 160_000 })
    .compact()
    .prompt('Go on')
    .reply({ text: 'Tidied.', contextTokens: 40_000 })
}

async function indexed() {
  const scratch = scratchHome()
  const transcript = compacted().write(scratch.home)
  const path = join(scratch.home, transcript.path)
  const store = await scratch.index()
  const counts = () => {
    const { sessions, requests, rounds } = answersOf(store)
    return { requests, rounds, titles: sessions.map(({ title }) => title) }
  }
  return {
    scratch,
    transcript,
    path,
    store,
    counts,
    before: counts(),
    lines: readFileSync(path, 'utf8').split(/(?<=\n)/),
  }
}

const contextsOf = (store, { sessionId }) =>
  sessionOf(store, sessionId).lanes[0].requests.map((each) => each.contextTokens)

describe('a file that changes', () => {
  test('an append is read from the checkpoint, and an unchanged file is not read at all', async () => {
    const { scratch, transcript, store } = await indexed()
    const read = vi.spyOn(claudeCode, 'read')
    await scratch.index()
    expect(read).not.toHaveBeenCalled()

    transcript.reply({ contextTokens: 41_000 }).write(scratch.home)
    await scratch.index()
    const requests = read.mock.results
      .flatMap(({ value }) => value.events)
      .filter(({ type }) => type === 'request')
    read.mockRestore()
    expect(new Set(requests.map(({ contextTokens }) => contextTokens))).toEqual(new Set([41_000]))
    expect(contextsOf(store, transcript)).toEqual([30_000, 160_000, 40_000, 41_000])
  })

  test.each([
    ['its end', (lines) => lines.slice(0, 3)],
    ['its start', (lines) => lines.slice(-2)],
    [
      'the segment before its round',
      (lines) => lines.slice(lines.findIndex((line) => line.includes('compact_boundary'))),
    ],
    ['its middle', (lines) => [lines[0], lines.at(-1)]],
    ['everything', () => []],
  ])('losing %s loses no row, and keeps their order', async (_what, cut) => {
    const { scratch, transcript, path, store, counts, before, lines } = await indexed()
    writeFileSync(path, cut(lines).join(''))
    await scratch.index()

    expect(counts()).toEqual(before)
    expect(contextsOf(store, transcript)).toEqual([30_000, 160_000, 40_000])
    expect(sessionOf(store, transcript.sessionId).lanes[0].entries.some(({ isGone }) => isGone)).toBe(true)
  })

  test('records that come back are no longer gone, and count once', async () => {
    const { scratch, transcript, path, store, counts, before, lines } = await indexed()
    writeFileSync(path, lines[0])
    await scratch.index()
    appendFileSync(path, lines.slice(1).join(''))
    await scratch.index()

    expect(counts()).toEqual(before)
    expect(sessionOf(store, transcript.sessionId).lanes[0].entries.filter(({ isGone }) => isGone)).toEqual([])
  })

  test('a rewrite of the same size is noticed', async () => {
    const { scratch, path, counts, lines } = await indexed()
    writeFileSync(path, lines.join('').replace('Tidy the parser', 'Mend the parser'))
    await scratch.index()
    expect(counts().titles).toEqual(['Mend the parser'])
  })

  test('saving it again with a BOM, CRLF and blank lines changes nothing', async () => {
    const { scratch, path, counts, before, lines } = await indexed()
    writeFileSync(path, `\uFEFF${lines.map((line) => line.trimEnd()).join('\r\n\r\n')}`)
    await scratch.index()
    expect(counts()).toEqual(before)
  })

  test('a deleted file keeps its rows', async () => {
    const { scratch, path, store, counts, before } = await indexed()
    rmSync(path)
    await scratch.index()
    expect(counts()).toEqual(before)
    expect(loadFile(store, path)?.isGone).toBe(true)
  })

  test('a moved file counts once, and is read from its new place', async () => {
    const { scratch, transcript, path, store, counts, before } = await indexed()
    const moved = scratch.write(`.claude/projects/elsewhere/${transcript.sessionId}.jsonl`, '')
    renameSync(path, moved)
    await scratch.index()
    expect(counts()).toEqual(before)
    expect(sessionOf(store, transcript.sessionId).lanes[0].entries.filter(({ isGone }) => isGone)).toEqual([])
  })

  test('a newer reader reads it again, and nothing counts twice', async () => {
    const { scratch, store, counts, before, path } = await indexed()
    const writable = new store.$client.constructor(store.$client.name)
    writable.exec("update files set reader_version = 0, stamp = 'older'")
    writable.close()
    await scratch.index()
    expect(counts()).toEqual(before)
    expect(loadFile(store, path)?.readerVersion).toBe(claudeCode.version)
  })
})

describe('finding files', () => {
  test('links are followed, loops and dead links survived, and each file read once', async () => {
    const scratch = scratchHome()
    const transcript = compacted().write(join(scratch.home, 'real'))
    const project = dirname(join(scratch.home, 'real', transcript.path))
    const projects = join(scratch.home, '.claude/projects')
    mkdirSync(projects, { recursive: true })
    symlinkSync(project, join(projects, 'first'))
    symlinkSync(project, join(projects, 'second'))
    symlinkSync(projects, join(project, 'loop'))
    symlinkSync('self.jsonl', join(projects, 'self.jsonl'))
    symlinkSync('nowhere', join(projects, 'dead.jsonl'))

    const store = await scratch.index()
    expect(loadFiles(store).map(({ path }) => path)).toEqual([join(scratch.home, 'real', transcript.path)])
    expect(answersOf(store).requests).toHaveLength(3)
  })

  test('a file that fails costs nothing else, and is tried again at the next start', async () => {
    const scratch = scratchHome()
    compacted().write(scratch.home)
    const broken = scratch.write('.claude/projects/p/broken.jsonl', '{"type":"progress"}\n')
    const read = claudeCode.read.bind(claudeCode)
    const spy = vi.spyOn(claudeCode, 'read').mockImplementation((path, ...rest) => {
      if (path === broken) throw Object.assign(new Error('EACCES'), { code: 'EACCES' })
      return read(path, ...rest)
    })
    const store = await scratch.index()
    expect(loadFile(store, broken)?.error).toBe('Could not be read: permission denied.')
    expect(answersOf(store).requests).toHaveLength(3)

    spy.mockRestore()
    await scratch.index()
    expect(loadFile(store, broken)?.error).toBeNull()
  })

  test('a session that analysis fails on is named, and costs nothing else', async () => {
    const scratch = scratchHome()
    const [good, bad] = [1, 2].map((seed) =>
      new ClaudeTranscript({ seed }).prompt('Go').reply().write(scratch.home),
    )
    const { countSession } = summary
    const spy = vi.spyOn(summary, 'countSession').mockImplementation((session, ...rest) => {
      if (session.sessionId === bad.sessionId) throw new RangeError('too odd')
      return countSession(session, ...rest)
    })
    const store = await scratch.index()
    spy.mockRestore()
    expect(answersOf(store).sessions).toMatchObject([{ sessionId: good.sessionId }])
    expect(loadFile(store, join(scratch.home, bad.path))?.error).toBe('Could not be analysed: too odd')

    await scratch.index()
    expect(answersOf(store).sessions).toHaveLength(2)
  })

  test('a file of several batches is read whole, by the reader threads', async () => {
    const scratch = scratchHome()
    const transcript = new ClaudeTranscript().prompt('Read everything')
    for (let index = 0; index < 20; index++) {
      transcript.shell('cat big.log', { output: 'x'.repeat(500_000), contextTokens: 30_000 + index })
    }
    transcript.write(scratch.home)
    expect(transcript.bytes).toBeGreaterThan(17_000_000)
    expect(contextsOf(await scratch.index(), transcript)).toEqual(
      Array.from({ length: 20 }, (_, index) => 30_000 + index),
    )
  })
})

describe('what is stored', () => {
  test('no file content, no bulk output and no secret, in a folder that only the user can enter', async () => {
    const scratch = scratchHome()
    const token = `ghp_${'Ab1Cd2Ef3'.repeat(4)}`
    new ClaudeTranscript()
      .prompt(`Deploy with ${token} please`)
      .title(`Use ${token}`)
      .create('notes.txt', 'WRITTEN-CONTENT')
      .shell('cat notes.txt', { output: 'PRINTED-CONTENT' })
      .shell(`curl -H "Authorization: Bearer ${token}"`, { output: `error: bad token ${token}`, exitCode: 1 })
      .subagent((lane) => lane.reply(`Found ${token}`), {
        prompt: `Try ${token}`,
        description: `Try ${token}`,
      })
      .compact({
        summary: `The token is ${token}`,
        focus: `keep ${token}`,
        reattached: [{ path: 'a.txt', content: 'ATTACHED-CONTENT' }],
      })
      .reply()
      .write(scratch.home)

    const stored = (await scratch.index()).$client.serialize().toString('latin1')
    expect(stored).toContain('Deploy with [masked] please')
    for (const text of [token, 'WRITTEN-CONTENT', 'PRINTED-CONTENT', 'ATTACHED-CONTENT'])
      expect(stored.includes(text), text).toBe(false)
    expect(statSync(scratch.options.dataDir).mode & 0o777).toBe(0o700)
  })

  test('a folder that holds other things keeps its mode, and the index in it is private', async () => {
    const scratch = scratchHome()
    chmodSync(dirname(scratch.write('data/holiday.jpg', '')), 0o755)
    await scratch.index()
    const modeOf = (name) => statSync(join(scratch.options.dataDir, name)).mode & 0o777
    expect([modeOf('.'), modeOf('index.db')]).toEqual([0o755, 0o600])
  })

  test("a change to the user's commands judges old sessions again, without their files", async () => {
    const scratch = scratchHome()
    const transcript = new ClaudeTranscript().prompt('Ship it').shell('bin/release').write(scratch.home)
    const store = await scratch.index()
    expect(answersOf(store).sessions[0].outcome).toBe('none')

    rmSync(join(scratch.home, transcript.path))
    scratch.options.userCommands.ship.push('bin/release')
    await scratch.index()
    expect(answersOf(store).sessions[0].outcome).toBe('shipped')
  })
})
