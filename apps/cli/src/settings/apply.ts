/** Shows a change of settings, makes it, and undoes it. */

import type { Subject } from '@tidemark/advisor/applied'
import { groupBy } from '@tidemark/analysis/lists'
import { type Change, changeJson, makeChange, removeEmptyFolders } from '@tidemark/hook/install/changes'
import { recordApplied } from '@tidemark/hook/upkeep/applied-log'
import type { SettingPlan } from '@tidemark/transcripts/claude-code/threshold-setting'
import { confirm } from '../terminal/confirm.ts'
import { keepOnLine, print } from '../terminal/output.ts'
import { type FileRecord, type KeyChange, readHistory, saveHistory } from './history.ts'

type Planned = { change: Change; keys: KeyChange[] }

const isReal = ({ keys }: Planned): boolean => keys.length > 0

/** Only the changed keys are shown, since the lines beside them may hold a token. */
function describe({ change: { path, before, after }, keys }: Planned): string {
  const verb = before === null ? 'Create' : after === null ? 'Remove' : 'Change'
  const lines = keys.map(
    (each) => `  ${each.key.join('.')}: ${each.before ?? 'not set'} → ${each.after ?? 'not set'}`,
  )
  return [`${verb} ${path}`, ...lines].map(keepOnLine).join('\n')
}

/** Throws unless the user agrees. */
async function showAndAsk(planned: Planned[], notes: string[], isAgreed: boolean): Promise<void> {
  for (const line of [...planned.map(describe), ...notes.map(keepOnLine)]) print(line)
  if (planned.length > 0 && !isAgreed && !(await confirm('Make this change?')))
    throw new Error('Nothing was changed.')
}

/** `describeSubject` is called once the change is made. */
export async function applyPlan(
  { edits, notes }: SettingPlan,
  describeSubject: () => Subject,
  dataDir: string,
  isAgreed: boolean,
): Promise<void> {
  const planned = [...groupBy(edits, ({ file }) => file)]
    .map(([path, own]): Planned => {
      const keys: KeyChange[] = []
      const change = changeJson(path, undefined, (file) => {
        for (const { key, value } of own) {
          if (file.get(key) === value) continue
          const after = JSON.stringify(value)
          keys.push({ key, before: file.getJson(key), after })
          file.setJson(key, after)
        }
      })
      return { change, keys }
    })
    .filter(isReal)
  await showAndAsk(planned, notes, isAgreed)
  if (planned.length === 0) return print('Already set: nothing to change.')
  const earlier = readHistory(dataDir)
  // A change that could not be recorded could not be undone, so this fails first.
  saveHistory(dataDir, earlier)
  const made: FileRecord[] = []
  for (const { change, keys } of planned) {
    made.push({ file: change.path, keys, original: change.original, madeFolder: makeChange(change) })
    saveHistory(dataDir, [...earlier, made])
  }
  recordApplied(dataDir, { type: 'apply', atMs: Date.now(), ...describeSubject() })
  print('Done. "tidemark set undo" takes it back, and "tidemark advisor helped" will say whether it helped.')
}

export async function undoLatest(dataDir: string, isAgreed: boolean): Promise<void> {
  const history = readHistory(dataDir)
  const latest = history.pop()
  if (!latest) return print('Nothing to undo.')
  const notes: string[] = []
  const planned = latest
    .map(({ file: path, keys: made, original }): Planned => {
      const keys: KeyChange[] = []
      const change = changeJson(path, original, (file) => {
        for (const { key, before, after } of made.toReversed()) {
          if (file.getJson(key) !== after) {
            notes.push(`${key.join('.')} in ${path} has been changed since, and stays as it is.`)
            continue
          }
          keys.push({ key, before: after, after: before })
          if (before === null) file.remove(key)
          else file.setJson(key, before)
        }
      })
      return { change, keys }
    })
    .filter(isReal)
  await showAndAsk(planned, notes, isAgreed)
  const madeFolders = latest.flatMap(({ madeFolder }) => madeFolder ?? [])
  for (const { change } of planned) {
    makeChange(change)
    removeEmptyFolders(change.path, madeFolders)
  }
  saveHistory(dataDir, history)
  recordApplied(dataDir, { type: 'undo', atMs: Date.now() })
  print(planned.length > 0 ? 'Undone.' : 'Nothing was changed.')
}
