/** Taking records out of a transcript, as an editor, a clean-up script or the agent's own undo does. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { OPENCODE_FOLDER, openDatabase } from '@tidemark/simulator/agents/opencode'

/** Asked once for each record, in order. */
type IsLost = () => boolean

function loseRows(home: string, isLost: IsLost) {
  const database = openDatabase(home)
  for (const table of ['message', 'part']) {
    for (const id of database.prepare(`select id from ${table} order by id`).pluck().all())
      if (isLost()) database.prepare(`delete from ${table} where id = ?`).run(id)
  }
  database.exec('update session set time_updated = time_updated + 1')
  database.close()
}

function loseFiles(home: string, sessionId: string, isLost: IsLost) {
  const filesIn = (...names: string[]) => {
    const folder = join(home, OPENCODE_FOLDER, 'storage', ...names)
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
  }
  for (const message of filesIn('message', sessionId))
    for (const file of [message, ...filesIn('part', basename(message, '.json'))]) if (isLost()) rmSync(file)
}

/** A file keeps its first line, which says whose it is. */
export function loseRecords(home: string, path: string, isLost: IsLost) {
  if (path.endsWith('.db')) return loseRows(home, isLost)
  if (path.startsWith(join(home, OPENCODE_FOLDER))) return loseFiles(home, basename(path, '.json'), isLost)
  const text = readFileSync(path, 'utf8')
  if (path.endsWith('.json')) {
    const document = JSON.parse(text)
    const messages = document.messages.filter(() => !isLost())
    return writeFileSync(path, JSON.stringify({ ...document, messages }))
  }
  const lines = text.split(/(?<=\n)/)
  writeFileSync(path, lines.filter((_line, index) => index === 0 || !isLost()).join(''))
}
