import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { writeSession } from '@tidemark/simulator/agents/all'
import { codex } from '@tidemark/simulator/agents/codex'
import { copilot } from '@tidemark/simulator/agents/copilot'
import { FORK_ID, ORIGINAL, SESSION_ID, WORDS } from '@tidemark/simulator/agents/story'
import { querySessions } from '@tidemark/store/queries'
import { expect, test } from 'vitest'
import { discover } from '../../src/discover.ts'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { toJsonl } from './answers.ts'

const titleIn = async (scratch) => querySessions(await scratch.index(), {})[0].title
const codexIndex = (...names) => toJsonl(names.map((name) => ({ id: SESSION_ID, thread_name: name })))

test.each([
  [
    codex,
    '.codex/session_index.jsonl',
    codexIndex('Quince'),
    `\uFEFF${codexIndex('Quince', 'Medlar: "late"').replaceAll('\n', '\r\n')}{"id":"`,
  ],
  [
    copilot,
    `.copilot/session-state/${SESSION_ID}/workspace.yaml`,
    'summary: Quince\n',
    `\uFEFFname: >-\r\n  Medlar:\r\n  "late"\r\nuser_named: true\r\n`,
  ],
])(
  'a name outside the transcript follows renames, and outlives its file: %#',
  async (writer, file, first, second) => {
    const scratch = scratchHome()
    writeSession(writer, scratch.home, ORIGINAL)
    scratch.write(file, ': [ not a name')
    expect(await titleIn(scratch)).toBe(WORDS.firstPrompt)
    scratch.write(file, first)
    expect(await titleIn(scratch)).toBe('Quince')
    const path = scratch.write(file, second)
    expect(await titleIn(scratch)).toBe('Medlar: "late"')
    rmSync(path)
    expect(await titleIn(scratch)).toBe('Medlar: "late"')
  },
)

test('naming one Codex thread does not make another be read again', () => {
  const scratch = scratchHome()
  writeSession(codex, scratch.home, ORIGINAL)
  const stamps = () => discover(scratch.options.sources).files.map(({ stamp }) => stamp)
  const before = stamps()
  scratch.write('.codex/session_index.jsonl', toJsonl([{ id: FORK_ID, thread_name: 'Another' }]))
  expect(stamps()).toEqual(before)
})

test.each([
  [createHash('sha256').update('/work/orchard').digest('hex'), 'json'],
  ['orchard-1', 'jsonl'],
])('projects.json names the project of a Gemini chat in %s', async (folder, extension) => {
  const scratch = scratchHome()
  const header = { sessionId: SESSION_ID, projectHash: folder }
  const prompt = { id: 'm', type: 'user', timestamp: '2026-03-02T09:00:00Z', content: 'Prune it' }
  const records = extension === 'json' ? [{ ...header, messages: [prompt] }] : [header, prompt]
  scratch.write(`.gemini/tmp/${folder}/chats/session-1.${extension}`, toJsonl(records))
  const cwd = async () => sessionOf(await scratch.index(), SESSION_ID, 'gemini').metadata.cwd
  expect(await cwd()).toBeNull()
  const projects = { '/home/orchard': 'orchard', '/work/orchard': 'orchard-1' }
  scratch.write('.gemini/projects.json', JSON.stringify({ projects }))
  expect(await cwd()).toBe('/work/orchard')
})
