import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { CWD, contextOf, sessionIdIn, startOf, type Telling, type Writer, withInherited } from '../script.ts'

const Database = createRequire(import.meta.resolve('@tidemark/transcripts'))('better-sqlite3')

export const ROOT = '.local/share/opencode'
const TOOLS = { shell: 'bash', read: 'read', edit: 'edit' }
const NUMBERED_FILE = '<content>\n1: bark\n2: sap\n3: leaf\n\n(End of file - total 3 lines)\n</content>'

function messagesOf(step, id, hasTotal) {
  const user = (part) => ({
    id: `${id}a`,
    info: { role: 'user', time: { created: step.atMs } },
    parts: [part],
  })
  if (step.type === 'prompt') return [user({ type: 'text', text: step.text })]
  const { input, cached, output } = step.tokens
  const counts = hasTotal ? { output: output - 20, total: contextOf(step.tokens) + output } : { output }
  const reply = (part, fields = {}) => ({
    id: `${id}b`,
    info: {
      role: 'assistant',
      modelID: 'claude-sonnet-4-5',
      time: { created: step.atMs + 1 },
      finish: 'stop',
      tokens: { input, reasoning: 20, cache: { read: cached, write: 0 }, ...counts },
      ...fields,
    },
    parts: [{ type: 'step-start' }, part],
  })
  const text = { type: 'text', text: step.text }
  if (step.type === 'reply') return [reply(text)]
  if (step.type === 'round')
    return [user({ type: 'compaction', auto: true }), reply(text, { summary: true, parentID: `${id}a` })]
  const isShell = step.tool === 'shell'
  const state = {
    status: 'completed',
    input: { [isShell ? 'command' : 'filePath']: step.argument },
    output: step.tool === 'read' ? NUMBERED_FILE : step.output,
    metadata: isShell ? { exit: step.exitCode } : {},
  }
  return [reply({ type: 'tool', tool: TOOLS[step.tool], callID: step.id, state })]
}

/** A fork's copies have new ids and the old times. */
function sessionOf(telling: Telling, hasTotal, isNewer) {
  const id = sessionIdIn(opencode, telling.sessionId)
  const messages = withInherited(telling).flatMap((step) =>
    messagesOf(step, `msg_${step.atMs}${id}`, hasTotal),
  )
  if (isNewer) messages[0]?.parts.push({ type: 'hologram' })
  return { id, messages, createdMs: startOf(telling).atMs, updatedMs: telling.steps.at(-1)?.atMs ?? 0 }
}

export function openDatabase(home: string) {
  mkdirSync(join(home, ROOT), { recursive: true })
  const database = new Database(join(home, ROOT, 'opencode.db'))
  database.pragma('journal_mode = WAL')
  database.exec(`
    create table if not exists session (id text primary key, parent_id, directory, title, version, share_url, time_created, time_updated);
    create table if not exists message (id text primary key, session_id, time_updated, data);
    create table if not exists part (id text primary key, message_id, session_id, time_updated, data);`)
  return database
}

export function saveSession(
  database,
  telling: Telling,
  { parentId = null as string | null, isNewer = false } = {},
) {
  const { id, messages, createdMs, updatedMs } = sessionOf(telling, true, isNewer)
  const save = (table, ...values) =>
    database.prepare(`replace into ${table} values (${values.map(() => '?').join()})`).run(values)
  database.transaction(() => {
    save('session', id, parentId, CWD, 'Orchard work', '1.19.5', null, createdMs, updatedMs)
    for (const message of messages) {
      save('message', message.id, id, updatedMs, JSON.stringify(message.info))
      message.parts.forEach((part, index) =>
        save('part', `prt_${message.id}${index}`, message.id, id, updatedMs, JSON.stringify(part)),
      )
    }
  })()
}

export const opencode: Writer = {
  name: 'OpenCode',
  agent: 'opencode',
  path: () => `${ROOT}/opencode.db`,
  write(home, telling, isNewer) {
    const database = openDatabase(home)
    saveSession(database, telling, { isNewer })
    database.close()
  },
}

export const oldOpencode: Writer = {
  name: 'OpenCode, as a storage folder',
  agent: 'opencode',
  path: (sessionId) => `${ROOT}/storage/session/abc/${sessionIdIn(opencode, sessionId)}.json`,
  write(home, telling, isNewer) {
    const save = (path, value) => {
      mkdirSync(dirname(join(home, path)), { recursive: true })
      writeFileSync(join(home, path), JSON.stringify(value, null, 2))
    }
    const { id, messages, createdMs } = sessionOf(telling, false, isNewer)
    save(this.path(telling.sessionId), {
      id,
      projectID: 'abc',
      directory: CWD,
      title: 'Orchard work',
      time: { created: createdMs },
    })
    for (const message of messages) {
      save(`${ROOT}/storage/message/${id}/${message.id}.json`, message.info)
      message.parts.forEach((part, index) =>
        save(`${ROOT}/storage/part/${message.id}/prt_${index}.json`, { id: `prt_${index}`, ...part }),
      )
    }
  },
}
