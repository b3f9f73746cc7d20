import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { countOf } from '@tidemark/contract/format'
import { ask } from '@tidemark/reports/context'
import { BadQuery } from '@tidemark/reports/errors'
import { type ForgetPlan, planForget } from '@tidemark/reports/forget-plan'
import { forget, type Leftovers } from '@tidemark/store/forget'
import { askForLock } from '@tidemark/store/lock'
import { closeStore, indexPath, type StoreLocation } from '@tidemark/store/open'
import { openForWriting } from '@tidemark/store/open-writer'
import { listSetAside } from '@tidemark/store/set-aside'
import { forgetHookFiles } from '../hook/forget.ts'
import { openContext, typedProject, updateIndex } from '../open-index.ts'
import { loadSetup, type SharedFlags } from '../setup.ts'
import { keepOnLine, print, tell } from '../terminal/output.ts'

type ForgetFlags = SharedFlags & { project?: string; agent?: string; yes?: true }

const PATIENCE_MS = 120_000

function describe({ sessions, project }: ForgetPlan): string {
  if (project) return keepOnLine(`the project ${project.project} (${countOf(sessions.length, 'session')})`)
  const names = sessions.map(({ sessionId, title }) => `session ${sessionId}${title ? ` ("${title}")` : ''}`)
  return keepOnLine(names.join())
}

async function confirm(plan: ForgetPlan): Promise<boolean> {
  const later = plan.project ? ', nor any later session there' : ''
  tell(
    `This erases ${describe(plan)} from the index and its backups. Tidemark will not index it again${later}.`,
  )
  if (!process.stdin.isTTY) throw new BadQuery('There is no terminal to ask on. Add --yes to go ahead.')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal.question('Forget it? [y/N] ').catch(() => '')
  terminal.close()
  return /^y(?:es)?$/i.test(answer.trim())
}

async function purge(
  location: StoreLocation,
  { sessions, project }: ForgetPlan,
): Promise<Leftovers & { handoffs: string[] }> {
  const lock = await askForLock(location.dataDir, PATIENCE_MS)
  if (!lock)
    throw new Error(
      'Another Tidemark is still indexing, so nothing was forgotten. Try again when it is done.',
    )
  try {
    const store = openForWriting(location)
    try {
      // First, since a later command finishes a purge of the index, but can no longer tell whose these were.
      const handoffs = sessions.flatMap((each) =>
        forgetHookFiles(location.dataDir, each.sessionId, each.project),
      )
      return { ...forget(store, { sessions, projectKeys: project ? [project.projectKey] : [] }), handoffs }
    } finally {
      closeStore(store)
    }
  } finally {
    lock.release()
  }
}

export async function runForget(session: string | undefined, flags: ForgetFlags): Promise<void> {
  const setup = await loadSetup(flags)
  const { dataDir } = setup.indexer
  if (setup.isTemporary)
    throw new BadQuery(
      '--source alone uses a temporary index, which keeps nothing. Leave it out, or add --data-dir.',
    )
  const context = await openContext(setup, await updateIndex(setup, 'first'))
  const plan = ask(context, planForget, { session, agent: flags.agent, project: typedProject(flags.project) })
  if (!flags.yes && !(await confirm(plan))) {
    process.exitCode = 1
    return tell('Nothing was forgotten.')
  }
  const leftovers = await purge(setup.indexer, plan)

  const copies: [what: string, where: string[]][] = [
    ["The agent's own files, which Tidemark never changes", plan.transcriptPaths.filter(existsSync)],
    [
      'Sessions that share part of the conversation, as a fork does; forget them too',
      plan.relatives.map(({ sessionId }) => sessionId),
    ],
    ['Handoffs that the hook saved in the project', leftovers.handoffs],
    ['Folders inside it that are projects of their own', plan.innerProjects],
    ['Damaged indexes that were set aside', listSetAside(dataDir).map(({ folder }) => folder)],
    ['Backups that could not be rewritten', leftovers.backups],
    [
      "The index's log, which another program is reading; it is emptied when Tidemark next starts",
      leftovers.isLogKept ? [`${indexPath(dataDir)}-wal`] : [],
    ],
  ]
  print(`Forgot ${describe(plan)}.`)
  for (const [what, places] of copies)
    if (places.length > 0)
      print(`\nLeft: ${what}:${places.map((place) => `\n  ${keepOnLine(place)}`).join('')}`)
  print(
    '\nTidemark cannot trace exports and handoffs that you saved yourself, or pasted into another session.',
  )
}
