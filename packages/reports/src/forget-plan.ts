/** What `tidemark forget` would erase, and what would still hold its text. */
import { endsWithParts, type Project, projectKey, spellingKey } from '@tidemark/analysis/sessions'
import { isInside } from '@tidemark/analysis/text/shell'
import { realPathOf } from '@tidemark/config/checkout'
import type { SessionRef } from '@tidemark/store/derived'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import { findRelatives, listTranscripts } from '@tidemark/store/upkeep'
import type { Context } from './context.ts'
import { BadQuery, NotFound } from './errors.ts'
import { findSession } from './find-session.ts'
import { findProjects, isOnDisk, listProjects } from './projects.ts'

type Forgettable = {
  name: string
  /** The working folders whose sessions are erased. */
  folders: string[]
  /** The keys of the folders, and the remotes, whose later sessions are kept out, with those of their worktrees. */
  roots: string[]
}

export type ForgetPlan = {
  sessions: StoredSession[]
  project: Forgettable | null
  /** The agents' files that the sessions were read from, whether or not they still exist. */
  transcriptPaths: string[]
  /** Forks and originals, which hold some of the same conversation. */
  relatives: SessionRef[]
  /** The rest of the project, and other projects inside it. */
  keptFolders: string[]
}

function whole({ id, folders, remotes }: Project): Forgettable {
  const roots = folders.flatMap(({ key, mainFolder }) => [key, projectKey(mainFolder)])
  return { name: id, folders: folders.map(({ folder }) => folder), roots: [...roots, ...remotes] }
}

/** A folder stands for itself and for what is part of it. So naming a worktree never erases its repository. */
function partOf(project: Project, name: string): Forgettable[] {
  const root = projectKey(name)
  const own = project.folders.filter(({ key, mainFolder }) => key === root || projectKey(mainFolder) === root)
  if (own.length === 0) return []
  return [{ name, folders: own.map(({ folder }) => folder), roots: [root, ...own.map(({ key }) => key)] }]
}

function findMeant(project: Project, typed: string): Forgettable[] {
  const [named] = [typed, ...(isOnDisk(typed) ? [realPathOf(typed)] : [])].flatMap((path) =>
    partOf(project, path),
  )
  if (named) return [named]
  if (endsWithParts(project.id, typed)) return [whole(project)]
  const folders = project.folders.flatMap(({ folder, mainFolder }) => [folder, mainFolder])
  const fitting = folders.filter((folder) => endsWithParts(folder, typed))
  return [...new Map(fitting.map((folder) => [projectKey(folder), folder])).values()].flatMap((folder) =>
    partOf(project, folder),
  )
}

function findForgettable(projects: Project[], typed: string): Forgettable {
  const [found, ...others] = projects.flatMap((project) => findMeant(project, typed))
  if (!found) throw new NotFound(`No project matches "${typed}". "tidemark export sessions" lists them.`)
  if (others.length === 0) return found
  const listed = [found, ...others].map(({ name }) => `\n  ${name}`).join('')
  throw new BadQuery(`"${typed}" fits ${others.length + 1} projects. Give one whole folder:${listed}`)
}

export function planForget(
  context: Context,
  query: { session?: string; project?: string; agent?: string },
): ForgetPlan {
  const { store } = context
  const matched = query.project ? findProjects(context, query.project) : []
  const project = query.project ? findForgettable(matched, query.project) : null
  const transcripts = listTranscripts(store)
  const spellings = new Set(project?.folders.map(spellingKey))
  const erased = new Set(project?.folders.map(projectKey))
  // The purge goes by each file's folder, and a copy of a session may name another than the session does.
  const held = transcripts.filter(
    ({ hasMainLane, cwd }) => hasMainLane && cwd && spellings.has(spellingKey(cwd)),
  )
  const heldKeys = new Set(held.map(({ sessionKey }) => sessionKey))
  const sessions = project
    ? querySessions(store, {}).filter((each) => heldKeys.has(each.key) || erased.has(each.projectKey ?? ''))
    : [findSession(context, query)]
  const keys = new Set(sessions.map(({ key }) => key))
  const paths = transcripts.flatMap(({ sessionKey, path }) => (keys.has(sessionKey) ? [path] : []))
  const keptFolders = listProjects(context).flatMap(({ folders }) => {
    const isTouched = folders.some(({ key }) => erased.has(key))
    return folders.filter(
      ({ key }) => !erased.has(key) && (isTouched || project?.roots.some((root) => isInside(key, root))),
    )
  })
  return {
    sessions,
    project,
    transcriptPaths: [...new Set(paths)].sort(),
    relatives: findRelatives(store, sessions),
    keptFolders: keptFolders.map(({ folder }) => folder),
  }
}
