import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import plugin from '../../../../../plugin/hooks/hooks.json' with { type: 'json' }
import { changeJson, changeText, readJson } from '../../install/changes.ts'
import { writeCommandLine } from '../../install/command-line.ts'
import { hookCopyPath } from '../../install/hook-copy.ts'
import { findOwnHooks, setHooks } from '../../install/hook-entries.ts'
import type { Check, Installer, InstallRequest } from '../../install/installer.ts'
import { checkHookCopy, tryHook } from '../../install/try-hook.ts'
import { hasMcpServer, ownerOfStatusLine, setMcpServer, setStatusLine } from './entries.ts'
import { findPluginCopy } from './plugin.ts'
import { SKILL_MARK, skillPath } from './skill.ts'
import { prepareTrial } from './trial.ts'

/** A project's hooks go in its local settings, since they name folders of this machine. */
function pathsOf(projectFolder: string | null): { settings: string; skill: string; mcp: string } {
  if (projectFolder !== null) {
    const folder = join(projectFolder, '.claude')
    return {
      settings: join(folder, 'settings.local.json'),
      skill: skillPath(folder),
      mcp: join(projectFolder, '.mcp.json'),
    }
  }
  const mcp = join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json')
  return { settings: join(claudeDirOf(), 'settings.json'), skill: skillPath(claudeDirOf()), mcp }
}

function planInstall(request: InstallRequest): ReturnType<Installer['planInstall']> {
  const { dataDir, projectFolder, originals, node, built, wantsStatusLine, wantsMcp, warn } = request
  const paths = pathsOf(projectFolder)
  const commandFor = (...args: string[]): string =>
    writeCommandLine(node, [hookCopyPath(dataDir), ...args, '--data-dir', dataDir])
  if (findPluginCopy() !== null)
    warn('The Tidemark plugin is on too, and has the same hooks. One of the two is enough.')

  // A project's local settings outrank the others, and so would hide a status line that is set there.
  const outranked =
    projectFolder === null ? [] : [pathsOf(null).settings, join(projectFolder, '.claude', 'settings.json')]
  const usersStatusLinePath =
    wantsStatusLine &&
    [paths.settings, ...outranked].find((path) => readJson(path, ownerOfStatusLine) === 'user')
  if (usersStatusLinePath)
    warn(
      `Your status line in ${usersStatusLinePath} stays. To add Tidemark's, pipe its input to: ${commandFor('statusline')}`,
    )
  const settings = changeJson(paths.settings, originals.settings, (file) => {
    setHooks(file, plugin.hooks, commandFor())
    if ((wantsStatusLine && !usersStatusLinePath) || ownerOfStatusLine(file) === 'tidemark')
      setStatusLine(file, commandFor('statusline'))
  })
  const skill = changeText(paths.skill, (before) => {
    if (before === null || before.includes(SKILL_MARK)) return readFileSync(built.skill, 'utf8')
    warn(`Your own ${paths.skill} stays, and keeps /strategic-compact. Use "tidemark advisor" instead.`)
    return before
  })
  const kept = { ...originals, settings: settings.original }
  const hasUsersServer = wantsMcp && !originals.hasMcp && readJson(paths.mcp, hasMcpServer)
  if (hasUsersServer) warn(`The MCP server named "tidemark" in ${paths.mcp} stays as it is.`)
  if (!wantsMcp || hasUsersServer) return { changes: [settings, skill], originals: kept }

  const server = { command: node, args: [built.launcher, 'mcp', '--data-dir', dataDir] }
  const mcp = changeJson(paths.mcp, originals.mcp, (file) => setMcpServer(file, server))
  return { changes: [settings, skill, mcp], originals: { ...kept, mcp: mcp.original, hasMcp: true } }
}

function checkSettings(path: string, dataDir: string, builtHook: string): Check[] {
  const remedy = `Run: tidemark advisor install${path === pathsOf(null).settings ? '' : ' --project'}`
  const install = { where: path, remedy }
  const events = Object.keys(plugin.hooks)
  const { byEvent, areHooksOff } = readJson(path, (file) => ({
    byEvent: events.map((event) => findOwnHooks(file, event)),
    areHooksOff: file.get(['disableAllHooks']) === true,
  }))
  const commands = [...new Set(byEvent.flat().map(({ command }) => command))]
  if (commands.length === 0) return []
  const checks = commands.map((command) => tryHook(install, command, prepareTrial))
  const missing = events.filter((_event, index) => byEvent[index]?.length === 0)
  if (missing.length > 0)
    checks.push(['warn', `${path} has no Tidemark hook for ${missing.join(', ')}. ${remedy}`])
  if (areHooksOff) checks.push(['warn', `${path} has "disableAllHooks": true, so the client runs no hook.`])
  return [...checks, ...checkHookCopy(install, commands, dataDir, builtHook)]
}

function checkPlugin(): Check[] {
  const folder = findPluginCopy()
  if (folder === null) return []
  const install = { where: `the plugin at ${folder}`, remedy: 'Install the plugin again.' }
  return [tryHook(install, writeCommandLine('node', [join(folder, 'dist', 'hook.cjs')]), prepareTrial)]
}

export const installer: Installer = {
  isPresent: () => existsSync(claudeDirOf()),
  settingsPath: (projectFolder) => pathsOf(projectFolder).settings,
  planInstall,
  planUninstall(projectFolder, originals) {
    const paths = pathsOf(projectFolder)
    return [
      changeJson(paths.settings, originals.settings, (file) => {
        setStatusLine(file, null)
        setHooks(file, plugin.hooks, null)
      }),
      changeText(paths.skill, (before) => (before?.includes(SKILL_MARK) ? null : before)),
      ...(originals.hasMcp ? [changeJson(paths.mcp, originals.mcp, (file) => setMcpServer(file, null))] : []),
    ]
  },
  check({ dataDir, builtHook, installedPaths }) {
    // Never the current folder's settings as such: a cloned project could have any command there.
    const checks = [...new Set([pathsOf(null).settings, ...installedPaths])].flatMap((path): Check[] => {
      try {
        return checkSettings(path, dataDir, builtHook)
      } catch (error) {
        const level = installedPaths.includes(path) ? 'FAIL' : 'warn'
        return [[level, `${(error as Error).message} Claude Code runs no hook from it.`]]
      }
    })
    return [...checks, ...checkPlugin()]
  },
}
