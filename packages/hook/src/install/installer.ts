/** The part of an agent's folder that `advisor install`, `uninstall` and `doctor` use. */
import type { Change } from './changes.ts'
import type { Originals } from './installs.ts'

/** One line of `doctor`. Only `FAIL` makes its exit code 1: Tidemark works around whatever is a `warn`. */
export type Check = [level: 'ok' | 'note' | 'warn' | 'FAIL', message: string]

export type InstallRequest = {
  dataDir: string
  /** Null for all of the user's projects. Only Claude Code's installer is given a folder. */
  projectFolder: string | null
  /** As the latest install there left them. */
  originals: Originals
  /** The Node to run the hook with. */
  node: string
  /** The paths of files that the build made. */
  built: { skill: string; launcher: string; hook: string }
  wantsStatusLine: boolean
  wantsMcp: boolean
  warn: (message: string) => void
}

/** `installer.ts`. It writes nothing itself: its changes are shown, and made once the user agrees. */
export type Installer = {
  /** Whether the user has this agent. */
  isPresent(): boolean
  /** The file that holds the hook, by which an install is recorded. */
  settingsPath(projectFolder: string | null): string
  planInstall(request: InstallRequest): { changes: Change[]; originals: Originals }
  planUninstall(projectFolder: string | null, originals: Originals): Change[]
  /** `installedPaths` are the agent's recorded installs. Empty where the hook is not installed. */
  check(request: { dataDir: string; builtHook: string; installedPaths: string[] }): Check[]
  /** For a client that runs a hook only once the user has trusted it, or its folder. */
  trust?: {
    /** What the user has to do, as a sentence. */
    step: string
    /** Reads the client's own record of it. Asked only where the hook is installed. */
    isGiven(): boolean
  }
}
