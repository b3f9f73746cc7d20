/** Where agents and people usually put worktrees, for when the disk can no longer tell. */

/** A tool's store of worktrees names only the repository, so `folder` is then the store's place for it. */
export type WorktreeOwner = { folder: string; stored?: { home: string; name: string } }

const STORES = [
  /^(?<home>.*?)\/\.codex\/worktrees\/(?<id>[^/]+\/)(?<name>[^/]+)/d,
  /^(?<home>.*?)\/(?:\.cursor\/worktrees|\.warp\/worktrees|\.claude-worktrees|conductor\/workspaces)\/(?<name>[^/]+)\/[^/]/d,
  /^(?<home>.*?)\/\.local\/share\/opencode\/worktree\/(?<name>[^/]+)\/[^/]/d,
]
const INSIDE = /\/(?:\.(?:claude|gemini|qwen)\/worktrees|\.worktrees|\.conductor)\/[^/]/
const BESIDE = /(?<=[^/._-])(?:\.|-|__?)worktrees\/[^/]/
/** The worktrees of many repositories lie side by side in `~/.worktrees` or `git-worktrees`. */
const NO_REPOSITORY = /^(?:[a-z]:)?(?:\/root|\/(?:home|users)\/[^/]+)?$|\/git$/i

export function readWorktreePath(folder: string): WorktreeOwner | null {
  const path = folder.replaceAll('\\', '/')
  for (const store of STORES) {
    const found = store.exec(path)
    if (!found) continue
    const { home = '', name = '' } = found.groups ?? {}
    const { id, name: [, end] = [0, 0] } = found.indices?.groups ?? {}
    const place = id ? `${folder.slice(0, id[0])}*${folder.slice(id[1] - 1, end)}` : folder.slice(0, end)
    return { folder: place, stored: { home: folder.slice(0, home.length), name } }
  }
  const end = (INSIDE.exec(path) ?? BESIDE.exec(path))?.index
  return end === undefined || NO_REPOSITORY.test(path.slice(0, end)) ? null : { folder: folder.slice(0, end) }
}
