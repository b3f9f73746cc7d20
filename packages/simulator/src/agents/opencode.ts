import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { writeFile } from '../files.ts'
import { CWD, contextOf, type ScriptedSession, type Step, startOf, withInherited } from './story.ts'
import { sessionIdIn, type Writer } from './writer.ts'

export const OPENCODE_FOLDER = '.local/share/opencode'
const TOOLS = { shell: 'bash', read: 'read', edit: 'edit' }
const NUMBERED_FILE = '<content>\n1: bark\n2: sap\n3: leaf\n\n(End of file - total 3 lines)\n</content>'

type Message = { id: string; info: object; parts: object[] }
type SessionRows = { id: string; messages: Message[]; createdMs: number; updatedMs: number }

function messagesOf(step: Step, id: string, hasTotal: boolean): Message[] {
  const user = (part: object) => ({
    id: `${id}a`,
    info: { role: 'user', time: { created: step.atMs } },
    parts: [part],
  })
  if (step.type === 'prompt') return [user({ type: 'text', text: step.text })]
  const { input, cached, output } = step.tokens
  const counts = hasTotal ? { output: output - 20, total: contextOf(step.tokens) + output } : { output }
  const reply = (part: object, fields = {}) => ({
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
  if (step.type === 'reply') return [reply({ type: 'text', text: step.text })]
  if (step.type === 'round')
    return [
      user({ type: 'compaction', auto: true }),
      reply({ type: 'text', text: step.text }, { summary: true, parentID: `${id}a` }),
    ]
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
export function rowsOf(session: ScriptedSession, hasTotal: boolean, isNewer = false): SessionRows {
  const id = sessionIdIn(opencode, session.sessionId)
  const messages = withInherited(session).flatMap((step) =>
    messagesOf(step, `msg_${step.atMs}${id}`, hasTotal),
  )
  if (isNewer) messages[0]?.parts.push({ type: 'hologram' })
  return { id, messages, createdMs: startOf(session).atMs, updatedMs: session.steps.at(-1)?.atMs ?? 0 }
}

export function openDatabase(home: string): Database.Database {
  mkdirSync(join(home, OPENCODE_FOLDER), { recursive: true })
  const database = new Database(join(home, OPENCODE_FOLDER, 'opencode.db'))
  database.pragma('journal_mode = WAL')
  database.exec(`
    create table if not exists session (id text primary key, parent_id, directory, title, version, share_url, time_created, time_updated);
    create table if not exists message (id text primary key, session_id, time_updated, data);
    create table if not exists part (id text primary key, message_id, session_id, time_updated, data);`)
  return database
}

export function saveSession(
  database: Database.Database,
  session: ScriptedSession,
  { parentId = null as string | null, isNewer = false } = {},
): void {
  const { id, messages, createdMs, updatedMs } = rowsOf(session, true, isNewer)
  const save = (table: string, ...values: unknown[]) =>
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
  path: () => `${OPENCODE_FOLDER}/opencode.db`,
  write(home, session, isNewer) {
    const database = openDatabase(home)
    saveSession(database, session, { isNewer })
    database.close()
  },
}

export const oldOpencode: Writer = {
  name: 'OpenCode, as a storage folder',
  agent: 'opencode',
  path: (sessionId) => `${OPENCODE_FOLDER}/storage/session/abc/${sessionIdIn(opencode, sessionId)}.json`,
  write(home, session, isNewer) {
    const save = (path: string, value: object) => writeFile(join(home, path), JSON.stringify(value, null, 2))
    const { id, messages, createdMs } = rowsOf(session, false, isNewer)
    save(this.path(session.sessionId), {
      id,
      projectID: 'abc',
      directory: CWD,
      title: 'Orchard work',
      time: { created: createdMs },
    })
    for (const message of messages) {
      save(`${OPENCODE_FOLDER}/storage/message/${id}/${message.id}.json`, message.info)
      message.parts.forEach((part, index) =>
        save(`${OPENCODE_FOLDER}/storage/part/${message.id}/prt_${index}.json`, {
          id: `prt_${index}`,
          ...part,
        }),
      )
    }
  },
}
