/** `doctor`'s checks of the advisor. An installed hook is really run, as the client would run it. */
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { describeProblem, loadAdvisorSettings } from '@tidemark/config/advisor/load'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { countOf, formatDuration } from '@tidemark/contract/words/format'
import { readFaults } from '@tidemark/hook/faults'
import { readJson } from '@tidemark/hook/install/changes'
import { writeCommandLine, writeWords } from '@tidemark/hook/install/command-line'
import { findOwnHooks, HOOK_EVENTS } from '@tidemark/hook/install/entries'
import { hookCopyPath, isHookCopyCurrent } from '@tidemark/hook/install/hook-copy'
import { findPluginFolder, readInstalls, targetOf } from '@tidemark/hook/install/installs'
import { shownToUser, trialInput, trialTranscript } from '@tidemark/transcripts/claude-code/hook-trial'
import { BUILT } from '../built.ts'
import type { Check } from '../commands/doctor.ts'
import { temporaryFolder } from '../setup.ts'

const TIMEOUT_MS = 30_000
const RECENT_MS = 7 * 86_400_000
const MAX_CAUSES = 5

/** `now` reads a transcript, decides, and loads the context saver. It all happens in a scratch folder. */
function tryOut(where: string, command: string, remedy: string): Check {
  const folder = temporaryFolder()
  const transcriptPath = join(folder, 'trial.jsonl')
  writeFileSync(transcriptPath, trialTranscript())
  const { status, stdout, stderr, error } = spawnSync(`${command} ${writeWords(['--data-dir', folder])}`, {
    shell: true,
    cwd: folder,
    env: { ...process.env, CLAUDE_PROJECT_DIR: folder },
    input: trialInput(transcriptPath, folder, '/tidemark:strategic-compact now'),
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  })
  if (status === 0 && shownToUser(stdout) !== null) return ['ok', `The hook in ${where} runs and answers.`]
  const lines = (readFaults(folder).at(-1)?.cause ?? (stderr || error?.message || 'it gave no answer')).split(
    '\n',
  )
  return [
    'FAIL',
    `The hook in ${where} does not run: ${lines.find((line) => line.startsWith('Error')) ?? lines[0]}. ${remedy}`,
  ]
}

function checkSettings(path: string, dataDir: string): Check[] {
  const remedy = `Run: tidemark advisor install${path === targetOf(null).settings ? '' : ' --project'}`
  const { byEvent, areHooksOff } = readJson(path, (file) => ({
    byEvent: HOOK_EVENTS.map((event) => findOwnHooks(file, event)),
    areHooksOff: file.get(['disableAllHooks']) === true,
  }))
  const commands = [...new Set(byEvent.flat().map(({ command }) => command))]
  if (commands.length === 0) return []
  const checks = commands.map((command) => tryOut(path, command, remedy))
  const missing = HOOK_EVENTS.filter((_event, index) => byEvent[index]?.length === 0)
  if (missing.length > 0)
    checks.push(['warn', `${path} has no Tidemark hook for ${missing.join(', ')}. ${remedy}`])
  if (areHooksOff) checks.push(['warn', `${path} has "disableAllHooks": true, so the client runs no hook.`])
  if (!commands.every((command) => command.includes(writeWords([hookCopyPath(dataDir)]))))
    checks.push(['warn', `The hook in ${path} uses another data folder than ${dataDir}.`])
  else if (!isHookCopyCurrent(dataDir, BUILT.hook))
    checks.push(['warn', `The installed hook is not this version's. ${remedy}`])
  return checks
}

/** Never the current folder's settings as such: a cloned project could have any command there. */
function checkInstalls(dataDir: string): Check[] {
  const installed = Object.keys(readInstalls(dataDir))
  const checks = [...new Set([targetOf(null).settings, ...installed])].flatMap((path): Check[] => {
    try {
      return checkSettings(path, dataDir)
    } catch (error) {
      return [
        [
          installed.includes(path) ? 'FAIL' : 'warn',
          `${(error as Error).message} Claude Code runs no hook from it.`,
        ],
      ]
    }
  })
  const plugin = findPluginFolder()
  if (plugin !== null) {
    const command = writeCommandLine('node', [join(plugin, 'dist', 'hook.cjs')])
    checks.push(tryOut(`the plugin at ${plugin}`, command, 'Install the plugin again.'))
  }
  return checks.length > 0
    ? checks
    : [['note', 'The advisor is not installed in Claude Code. To add it: tidemark advisor install']]
}

function checkFaults(dataDir: string): Check[] {
  const recent = readFaults(dataDir)
    .filter(({ atMs }) => Date.now() - atMs < RECENT_MS)
    .reverse()
  return [...new Set(recent.map(({ cause }) => cause))].slice(0, MAX_CAUSES).map((cause) => {
    const own = recent.filter((fault) => fault.cause === cause)
    const age = formatDuration(Date.now() - (own[0]?.atMs ?? 0))
    return ['warn', `The hook met a fault ${countOf(own.length, 'time')}, last ${age} ago: ${cause}`]
  })
}

export function checkAdvisor(dataDir: string): Check[] {
  const claudeDir = claudeDirOf(process.env, homedir())
  const { origins, problems } = loadAdvisorSettings({ dataDir, claudeDir, projectDir: process.cwd() })
  const off = origins.filter(({ key, value }) => key === 'enabled' && value === false)
  return [
    ...checkInstalls(dataDir),
    ...off.map(({ file }): Check => ['note', `The advisor is switched off by ${file}.`]),
    ...problems.map((problem): Check => ['warn', describeProblem(problem)]),
    ...checkFaults(dataDir),
  ]
}
