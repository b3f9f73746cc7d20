import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { maskSecrets } from '@tidemark/analysis/text/secrets'
import { dataDirOf } from '@tidemark/config/paths'
import { recordLauncher } from '@tidemark/hook/daily-index'
import { SKILL_MARK } from '@tidemark/hook/files'
import {
  type Change,
  changeJson,
  changeText,
  describeChange,
  makeChange,
  readJson,
  removeEmptyFolders,
} from '@tidemark/hook/install/changes'
import { findLastingNode, writeCommandLine } from '@tidemark/hook/install/command-line'
import {
  hasMcpServer,
  ownerOfStatusLine,
  setHooks,
  setMcpServer,
  setStatusLine,
} from '@tidemark/hook/install/entries'
import { copyHook, hookCopyPath, isHookCopyCurrent, removeHookCopy } from '@tidemark/hook/install/hook-copy'
import { findPluginFolder, readInstalls, saveInstalls, targetOf } from '@tidemark/hook/install/installs'
import { removeUnmaskedFiles } from '../advisor/old-files.ts'
import { BUILT } from '../built.ts'
import { existingFolder } from '../existing-folder.ts'
import { confirm } from '../terminal/confirm.ts'
import { print, tell, warn } from '../terminal/output.ts'

type Flags = { dataDir?: string; project?: string | true; statusline?: true; mcp?: true; yes?: true }

function projectOf({ project }: Flags): string | null {
  return project === undefined ? null : existingFolder(project === true ? '.' : project)
}

const isReal = ({ before, after }: Change): boolean => before !== after

/** Throws unless the user agrees. */
async function showAndAsk(changes: Change[], { yes }: Flags): Promise<void> {
  // The lines beside a change may hold the user's keys.
  for (const change of changes) print(`${await maskSecrets(describeChange(change))}\n`)
  if (yes || changes.length === 0) return
  if (!process.stdin.isTTY) throw new Error('Nothing was changed. Add --yes to make these changes.')
  if (!(await confirm('Make these changes?'))) throw new Error('Nothing was changed.')
}

export async function runInstall(flags: Flags): Promise<void> {
  const [dataDir, project, node] = [dataDirOf(flags), projectOf(flags), findLastingNode()]
  const target = targetOf(project)
  const installs = readInstalls(dataDir)
  const earlier = installs[target.settings]
  const commandFor = (...args: string[]): string =>
    writeCommandLine(node, [hookCopyPath(dataDir), ...args, '--data-dir', dataDir])
  if (flags.mcp && /[\\/]_npx[\\/]/.test(BUILT.launcher))
    throw new Error(
      "The MCP server cannot run from npx's cache, which does not last. Install Tidemark, or leave out --mcp.",
    )
  if (findPluginFolder() !== null)
    warn('The Tidemark plugin is on too, and has the same hooks. One of the two is enough.')

  // A project's local settings outrank the others, and so would hide a status line that is set there.
  const outranked =
    project === null ? [] : [targetOf(null).settings, join(project, '.claude', 'settings.json')]
  const holder =
    flags.statusline &&
    [target.settings, ...outranked].find((path) => readJson(path, ownerOfStatusLine) === 'user')
  if (holder)
    warn(
      `Your status line in ${holder} stays. To add Tidemark's, pipe its input to: ${commandFor('statusline')}`,
    )
  const settings = changeJson(target.settings, earlier?.settings, (file) => {
    setHooks(file, commandFor())
    if ((flags.statusline && !holder) || ownerOfStatusLine(file) === 'tidemark')
      setStatusLine(file, commandFor('statusline'))
  })
  const skill = changeText(target.skill, (before) => {
    if (before === null || before.includes(SKILL_MARK)) return readFileSync(BUILT.skill, 'utf8')
    warn(`Your own ${target.skill} stays, and keeps /strategic-compact. Use "tidemark advisor" instead.`)
    return before
  })
  const hasOwnServer = flags.mcp && !earlier?.hasMcp && readJson(target.mcp, hasMcpServer)
  if (hasOwnServer) warn(`The MCP server named "tidemark" in ${target.mcp} stays as it is.`)
  const server = { command: node, args: [BUILT.launcher, 'mcp', '--data-dir', dataDir] }
  const mcp =
    flags.mcp && !hasOwnServer
      ? changeJson(target.mcp, earlier?.mcp, (file) => setMcpServer(file, server))
      : null

  const changes = [settings, skill, ...(mcp ? [mcp] : [])].filter(isReal)
  await showAndAsk(changes, flags)
  recordLauncher(dataDir, BUILT.launcher)
  const wasCurrent = isHookCopyCurrent(dataDir, BUILT.hook)
  if (!wasCurrent) copyHook(dataDir, BUILT.hook)
  removeUnmaskedFiles(dataDir)
  const madeFolders = [
    ...(earlier?.madeFolders ?? []),
    ...changes.flatMap((change) => makeChange(change) ?? []),
  ]
  const install = {
    settings: settings.original,
    mcp: mcp?.original ?? earlier?.mcp,
    hasMcp: Boolean(mcp ?? earlier?.hasMcp),
    madeFolders,
  }
  saveInstalls(dataDir, { ...installs, [target.settings]: install })
  if (changes.length > 0)
    print('Installed. It starts with the next Claude Code session; "tidemark doctor" tries it now.')
  else
    print(
      wasCurrent
        ? 'Already installed: nothing to change.'
        : 'Updated the hook. The settings did not need to change.',
    )
}

export async function runUninstall(flags: Flags): Promise<void> {
  const dataDir = dataDirOf(flags)
  const target = targetOf(projectOf(flags))
  const { [target.settings]: install, ...others } = readInstalls(dataDir)
  const changes = [
    changeJson(target.settings, install?.settings, (file) => {
      setStatusLine(file, null)
      setHooks(file, null)
    }),
    changeText(target.skill, (before) => (before?.includes(SKILL_MARK) ? null : before)),
    ...(install?.hasMcp ? [changeJson(target.mcp, install.mcp, (file) => setMcpServer(file, null))] : []),
  ].filter(isReal)
  await showAndAsk(changes, flags)
  for (const change of changes) makeChange(change)
  for (const { path } of changes) removeEmptyFolders(path, install?.madeFolders ?? [])
  removeUnmaskedFiles(dataDir)
  const elsewhere = Object.keys(others)
  if (install) saveInstalls(dataDir, others)
  if (install && elsewhere.length === 0) removeHookCopy(dataDir)
  print(changes.length > 0 ? 'Uninstalled.' : `Not installed in ${target.settings}: nothing to change.`)
  for (const path of elsewhere) tell(`It is still installed in ${path}.`)
}
