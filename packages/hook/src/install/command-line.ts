/** The command that the client runs, in a shell that it chooses. */
import { spawnSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'

/** Folders that go with a checkout, with npx's cache or with a terminal. */
const SHORT_LIVED = /[\\/](?:node_modules|_npx|fnm_multishells)[\\/]/
const PRINT_IF_RECENT =
  'const [major, minor] = process.versions.node.split(".").map(Number); major > 20 || (major === 20 && minor >= 19) ? process.execPath : ""'

/** A Node that is likely to stay where it is, and that a project's own choice of version cannot change. */
export function findLastingNode(): string {
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)) {
    const listed = join(folder, process.platform === 'win32' ? 'node.exe' : 'node')
    const real = spawnSync(listed, ['-p', PRINT_IF_RECENT], { encoding: 'utf8' }).stdout?.trim()
    if (!real || SHORT_LIVED.test(real)) continue
    // A link such as Homebrew's outlives an upgrade. A version manager's shim would slow every call.
    return realpathSync(listed) === realpathSync(real) && !SHORT_LIVED.test(listed) ? listed : real
  }
  return process.execPath
}

function quoteForPosix(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** Git Bash, PowerShell and cmd all take forward slashes in double quotes; the first two expand `$` there. */
function quoteForWindows(word: string): string {
  const forward = word.replaceAll('\\', '/')
  if (/^[\w./:-]+$/.test(forward)) return forward
  return /[$`]/.test(forward) ? quoteForPosix(forward) : `"${forward}"`
}

export function writeWords(words: string[], platform = process.platform): string {
  return words.map(platform === 'win32' ? quoteForWindows : quoteForPosix).join(' ')
}

/** On Windows it starts with a plain `node`, since PowerShell takes a quoted path for a string. */
export function writeCommandLine(node: string, args: string[], platform = process.platform): string {
  return writeWords([platform === 'win32' ? 'node' : node, ...args], platform)
}
