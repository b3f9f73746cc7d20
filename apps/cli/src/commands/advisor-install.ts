import { maskSecrets } from '@tidemark/analysis/text/secrets'
import { dataDirOf } from '@tidemark/config/paths'
import { DEFAULT_AGENT } from '@tidemark/hook/agent'
import { type AgentInstaller, keepPresent, loadAllInstallers } from '@tidemark/hook/agents/installers'
import { type Change, describeChange, makeChange, removeEmptyFolders } from '@tidemark/hook/install/changes'
import { findLastingNode } from '@tidemark/hook/install/command-line'
import { copyHook, isHookCopyCurrent, removeHookCopy } from '@tidemark/hook/install/hook-copy'
import { readInstalls, saveInstalls } from '@tidemark/hook/install/installs'
import { forgetLastCall } from '@tidemark/hook/state/last-call'
import { hashFolder, recordApplied } from '@tidemark/hook/upkeep/applied-log'
import { recordLauncher } from '@tidemark/hook/upkeep/daily-index'
import { removeUnmaskedFiles } from '@tidemark/hook/upkeep/mask-again'
import { BadQuery } from '@tidemark/reports/errors'
import { findAgent } from '@tidemark/reports/scope'
import { readerFor } from '@tidemark/transcripts'
import { BUILT } from '../built.ts'
import { existingFolder } from '../existing-folder.ts'
import { confirm } from '../terminal/confirm.ts'
import { print, tell, warn } from '../terminal/output.ts'

type Flags = {
  dataDir?: string
  agent?: string
  project?: string | true
  statusline?: true
  mcp?: true
  yes?: true
}

function projectOf({ project }: Flags): string | null {
  return project === undefined ? null : existingFolder(project)
}

const CLAUDE_CODE_FLAGS = ['project', 'statusline', 'mcp'] as const

/** The agent that the flags name, or else those that `byDefault` keeps. */
async function chooseInstallers(
  flags: Flags,
  byDefault = (all: AgentInstaller[]) => all,
): Promise<AgentInstaller[]> {
  const all = await loadAllInstallers()
  const claudeFlag = CLAUDE_CODE_FLAGS.find((name) => flags[name] !== undefined)
  if (flags.agent === undefined && flags.project === undefined) {
    const kept = byDefault(all)
    return all.filter((each) => kept.includes(each) || (claudeFlag && each.agent === DEFAULT_AGENT))
  }
  const wanted = findAgent(flags.agent ?? DEFAULT_AGENT)
  if (claudeFlag && wanted !== DEFAULT_AGENT)
    throw new BadQuery(`--${claudeFlag} is only for Claude Code. Leave it out for ${readerFor(wanted).name}.`)
  const chosen = all.filter(({ agent }) => agent === wanted)
  if (chosen.length === 0) throw new BadQuery(`There is no hook for ${readerFor(wanted).name}.`)
  return chosen
}

/** One agent's unusable settings do not hold up the others, though they do fail the command. */
function planEach<Plan>(installers: AgentInstaller[], plan: (each: AgentInstaller) => Plan): Plan[] {
  if (installers.length === 1) return installers.map(plan)
  return installers.flatMap((each) => {
    try {
      return [plan(each)]
    } catch (error) {
      warn(`${readerFor(each.agent).name} is left as it is. ${(error as Error).message}`)
      process.exitCode = 1
      return []
    }
  })
}

const isReal = ({ before, after }: Change): boolean => before !== after

type AgentPlan = { agent: string; changes: Change[] }

function nameChangedAgents(plans: AgentPlan[]): string {
  const names = plans.flatMap(({ agent, changes }) => (changes.length > 0 ? readerFor(agent).name : []))
  return new Intl.ListFormat('en-GB').format(names)
}

/** Throws unless the user agrees. The question names the agents, since their changes can fill several screens. */
async function showAndAsk(plans: AgentPlan[], { yes }: Flags): Promise<void> {
  const changes = plans.flatMap((plan) => plan.changes)
  // The lines beside a change may hold the user's keys.
  for (const change of changes) print(`${await maskSecrets(describeChange(change))}\n`)
  if (yes || changes.length === 0) return
  if (!process.stdin.isTTY) throw new Error('Nothing was changed. Add --yes to make these changes.')
  if (!(await confirm(`Make these changes to ${nameChangedAgents(plans)}?`)))
    throw new Error('Nothing was changed.')
}

export async function runInstall(flags: Flags): Promise<void> {
  const [dataDir, projectFolder, node] = [dataDirOf(flags), projectOf(flags), findLastingNode()]
  if (flags.mcp && /[\\/]_npx[\\/]/.test(BUILT.launcher))
    throw new Error(
      "The MCP server cannot run from npx's cache, which does not last. Install Tidemark, or leave out --mcp.",
    )
  const installs = readInstalls(dataDir)
  const wants = { wantsStatusLine: flags.statusline ?? false, wantsMcp: flags.mcp ?? false }
  const request = { dataDir, projectFolder, node, built: BUILT, warn, ...wants }
  const plans = planEach(await chooseInstallers(flags, keepPresent), ({ agent, installer }) => {
    const path = installer.settingsPath(projectFolder)
    const { changes, originals } = installer.planInstall({ ...request, originals: installs[path] ?? {} })
    return { agent, path, originals, changes: changes.filter(isReal), trust: installer.trust }
  })
  if (plans.length === 0) throw new Error('Nothing was changed.')
  await showAndAsk(plans, flags)

  const place = { atMs: Date.now(), folder: projectFolder === null ? null : hashFolder(projectFolder) }
  // First, or the files written below would pass for the traces of an earlier install.
  for (const { agent } of plans) recordApplied(dataDir, { type: 'apply', kind: 'hook', agent, ...place })
  recordLauncher(dataDir, BUILT.launcher)
  const wasCurrent = isHookCopyCurrent(dataDir, BUILT.hook)
  if (!wasCurrent) copyHook(dataDir, BUILT.hook)
  removeUnmaskedFiles(dataDir)
  for (const { agent, path, originals, changes } of plans) {
    const madeFolders = changes.flatMap((change) => makeChange(change) ?? [])
    installs[path] = {
      ...originals,
      agent,
      madeFolders: [...(installs[path]?.madeFolders ?? []), ...madeFolders],
    }
    saveInstalls(dataDir, installs)
    if (changes.length > 0) forgetLastCall(dataDir, agent)
  }
  const names = nameChangedAgents(plans)
  if (names !== '')
    print(`Installed in ${names}. It starts with the next session; "tidemark doctor" tries it now.`)
  else if (wasCurrent) print('Already installed: nothing to change.')
  else print('Updated the hook. The settings did not need to change.')
  for (const { trust } of plans) if (trust && !trust.isGiven()) print(trust.step)
}

export async function runUninstall(flags: Flags): Promise<void> {
  const [dataDir, projectFolder] = [dataDirOf(flags), projectOf(flags)]
  const installs = readInstalls(dataDir)
  const plans = planEach(await chooseInstallers(flags), ({ agent, installer }) => {
    const path = installer.settingsPath(projectFolder)
    return {
      agent,
      path,
      changes: installer.planUninstall(projectFolder, installs[path] ?? {}).filter(isReal),
    }
  })
  const [paths, changes] = [plans.map(({ path }) => path), plans.flatMap((plan) => plan.changes)]
  await showAndAsk(plans, flags)

  for (const change of changes) makeChange(change)
  const place = { atMs: Date.now(), folder: projectFolder === null ? null : hashFolder(projectFolder) }
  for (const plan of plans)
    if (plan.changes.length > 0 || installs[plan.path])
      recordApplied(dataDir, { type: 'uninstall', agent: plan.agent, ...place })
  const madeFolders = paths.flatMap((path) => installs[path]?.madeFolders ?? [])
  for (const { path } of changes) removeEmptyFolders(path, madeFolders)
  removeUnmaskedFiles(dataDir)
  const elsewhere = Object.entries(installs).filter(([path]) => !paths.includes(path))
  if (paths.some((path) => installs[path])) {
    saveInstalls(dataDir, Object.fromEntries(elsewhere))
    if (elsewhere.length === 0) removeHookCopy(dataDir)
  }
  print(
    changes.length > 0
      ? 'Uninstalled.'
      : `Not installed${paths.length === 1 ? ` in ${paths[0]}` : ''}: nothing to change.`,
  )
  for (const [path] of elsewhere) tell(`It is still installed in ${path}.`)
}
