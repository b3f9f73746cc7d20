/** Gives every stretch its project and at most one pull request. `docs/costs.md` states the rule. */
import { addToGroup, compareText } from '../lists.ts'
import { type Project, projectKey } from '../sessions/index.ts'
import { isTopicBranch } from './branches.ts'
import type { PullRequestClue } from './pull-requests.ts'
import type { Stretch } from './stretches.ts'

/** `folderKey` is that of the folder in which the session began. */
export type SessionWork = { folderKey: string | null; clues: PullRequestClue[] }

type Attribution = {
  /** The key of one folder of its project, the same for all of them. */
  projectKey: string | null
  pullRequest: string | null
  /** It was not made on the pull request's branch. */
  isInferred: boolean
}

type ProjectFinder = (homeKey: string | null, cwd: string | null) => Project | undefined

/** The nearest project around a request's folder, unless that is around the session's too, as a home folder is. */
export function folderProjectFinder(projects: Project[]): ProjectFinder {
  const byKey = new Map(
    projects.flatMap((project) => project.folders.map(({ key }) => [key, project] as const)),
  )
  return (homeKey, cwd) => {
    let key = cwd === null || cwd === homeKey ? '' : projectKey(cwd)
    for (
      ;
      key !== '' && !`${homeKey}/`.startsWith(`${key}/`);
      key = key.slice(0, Math.max(0, key.lastIndexOf('/')))
    )
      if (byKey.has(key)) return byKey.get(key)
    return homeKey === null ? undefined : byKey.get(homeKey)
  }
}

/** A fork keeps its repository's name. With no remote to go by, the pull request is taken to be the project's. */
function isOfProject(url: string, { remotes }: Project): boolean {
  const path = url.toLowerCase()
  return (
    remotes.length === 0 ||
    remotes.some((remote) => path.includes(`${remote.slice(remote.lastIndexOf('/'))}/`))
  )
}

/** `sessions` are all those that have a clue. */
export function prepareAttribution(
  sessions: SessionWork[],
  projects: Project[],
): (session: SessionWork, stretch: Stretch) => Attribution {
  const projectOf = folderProjectFinder(projects)
  // Of all that the sessions say of a pull request, a command outweighs a link, and then the earliest counts.
  const openings = new Map(
    sessions
      .flatMap(({ folderKey, clues }) =>
        clues.map((clue) => ({ clue, project: projectOf(folderKey, clue.cwd) })),
      )
      .sort(
        ({ clue: a }, { clue: b }) =>
          Number(a.isOpened) - Number(b.isOpened) ||
          b.atMs - a.atMs ||
          compareText(a.branch ?? '', b.branch ?? ''),
      )
      .map((opening) => [opening.clue.url, opening]),
  )
  const byBranch = new Map<string, PullRequestClue[]>()
  for (const { clue, project } of openings.values())
    if (project && clue.branch !== null && isOfProject(clue.url, project))
      addToGroup(byBranch, `${clue.branch} ${project.id}`, clue)
  for (const clues of byBranch.values()) clues.sort((a, b) => a.atMs - b.atMs || compareText(a.url, b.url))

  return ({ folderKey, clues }, { cwd, branch, lastBranch, startedAtMs, leadsTo }) => {
    const project = projectOf(folderKey, cwd)
    const ofBranch = project && lastBranch !== null ? byBranch.get(`${lastBranch} ${project.id}`) : undefined
    const own = ofBranch?.find(({ atMs }) => atMs >= (startedAtMs ?? 0)) ?? ofBranch?.at(-1)
    const next = clues.find(({ url }) => url === leadsTo)
    // Where another session opened it, a link says nothing of the branches that this one passed through.
    const isLeadUp = next && (openings.get(next.url)?.clue === next || !isTopicBranch(next.checkedOut))
    const pullRequest = own?.url ?? (isLeadUp ? next.url : null)
    const isInferred = pullRequest !== null && (!own || branch === null)
    return { projectKey: project?.folders[0]?.key ?? null, pullRequest, isInferred }
  }
}
