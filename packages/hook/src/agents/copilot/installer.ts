/** The client reads every file in its `hooks` folder, so Tidemark has one of its own and changes none of the user's. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { eventsPathOf, rootOf } from '@tidemark/transcripts/copilot/paths'
import { asObject, asObjects, asString, parseJson } from '@tidemark/transcripts/json'
import { changeText, readJson } from '../../install/changes.ts'
import { writeCommandLine } from '../../install/command-line.ts'
import { hookCopyPath, isOwnCommand } from '../../install/hook-copy.ts'
import type { Check, Installer } from '../../install/installer.ts'
import { checkHookCopy, type Trial, tryHook } from '../../install/try-hook.ts'
import { ownEnvironment } from '../environment.ts'

const EVENTS = ['userPromptSubmitted', 'postToolUse', 'agentStop']
const TIMEOUT_SECONDS = 10

const hooksPath = (): string => join(rootOf(ownEnvironment()), 'hooks', 'tidemark.json')

/** A session in which a passing test was compacted, so that the note names it. */
function prepareTrial(folder: string): Trial {
  const [sessionId, command, variables] = ['trial', 'npm test', { COPILOT_HOME: folder }]
  const events = {
    'session.start': { sessionId },
    'user.message': { content: 'Run the tests.' },
    'tool.execution_start': { toolCallId: 'call', toolName: 'bash', arguments: { command } },
    'tool.execution_complete': { toolCallId: 'call', shellExecution: { exitCode: 0 } },
    'session.compaction_complete': { success: true },
  }
  const lines = Object.entries(events).map(([type, data]) =>
    JSON.stringify({ type, data, timestamp: new Date() }),
  )
  const path = eventsPathOf({ ...ownEnvironment(), variables }, sessionId)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, `${lines.join('\n')}\n`)
  return {
    input: JSON.stringify({ sessionId, cwd: folder, toolName: 'bash' }),
    variables,
    isAnswer: (output) => asString(asObject(parseJson(output)).additionalContext)?.includes(command) ?? false,
  }
}

function checkFile(path: string, dataDir: string, builtHook: string): Check[] {
  const install = { where: path, remedy: 'Run: tidemark advisor install --agent copilot' }
  const { hooks, disableAllHooks } = readJson(path, (file) => asObject(file.get([])))
  const commandsOf = (event: string): string[] =>
    asObjects(asObject(hooks)[event])
      .map(({ command }) => command)
      .filter(isOwnCommand)
  const commands = [...new Set(EVENTS.flatMap(commandsOf))]
  if (commands.length === 0) return []
  const checks = commands.map((command) => tryHook(install, command, prepareTrial))
  const missing = EVENTS.filter((event) => commandsOf(event).length === 0)
  if (missing.length > 0)
    checks.push(['warn', `${path} has no Tidemark hook for ${missing.join(', ')}. ${install.remedy}`])
  if (disableAllHooks === true) checks.push(['warn', `${path} switches the hook off with "disableAllHooks".`])
  return [...checks, ...checkHookCopy(install, commands, dataDir, builtHook)]
}

export const installer: Installer = {
  isPresent: () => existsSync(rootOf(ownEnvironment())),
  settingsPath: hooksPath,
  planInstall({ node, dataDir, originals }) {
    const command = writeCommandLine(node, [
      hookCopyPath(dataDir),
      '--agent',
      'copilot',
      '--data-dir',
      dataDir,
    ])
    const handlers = [{ type: 'command', command, timeoutSec: TIMEOUT_SECONDS }]
    const hooks = Object.fromEntries(EVENTS.map((event) => [event, handlers]))
    const change = changeText(hooksPath(), (before) => {
      if (before !== null && !isOwnCommand(before))
        throw new Error(`${hooksPath()} is not Tidemark's file. Rename it, and run the command again.`)
      return `${JSON.stringify({ version: 1, hooks }, null, 2)}\n`
    })
    return { changes: [change], originals }
  },
  planUninstall: () => [changeText(hooksPath(), (before) => (isOwnCommand(before) ? null : before))],
  check: ({ dataDir, builtHook, installedPaths }) =>
    [...new Set([hooksPath(), ...installedPaths])].flatMap((path): Check[] => {
      try {
        return checkFile(path, dataDir, builtHook)
      } catch (error) {
        return [['FAIL', (error as Error).message]]
      }
    }),
}
