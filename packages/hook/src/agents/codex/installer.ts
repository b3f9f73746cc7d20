import { join } from 'node:path'
import { readConfig, rootOf } from '@tidemark/transcripts/codex/limits'
import { asObject } from '@tidemark/transcripts/json'
import type { Check, Installer } from '../../install/installer.ts'
import { settingsInstaller, TRIAL } from '../../install/settings-installer.ts'
import { readIfPresent } from '../../state/files.ts'
import { ownEnvironment } from '../environment.ts'
import { isTrusted } from './trust.ts'

/** The user's trust is in a hash of the handler, so any change here makes Codex ask them again. */
const HANDLER = { type: 'command', timeout: 10 }
const SILENT = [{ hooks: [HANDLER] }]
/** Zero lifts the limit past which Codex cuts the middle out of the note. */
const WITH_CONTEXT = [{ hooks: [{ ...HANDLER, additionalContextLimit: 0 }] }]

const pathOf = (name: string): string => join(rootOf(ownEnvironment()), name)
const hooksPath = (): string => pathOf('hooks.json')

const inHooksFile = settingsInstaller({
  agent: 'codex',
  settingsPath: hooksPath,
  entries: { SessionStart: WITH_CONTEXT, UserPromptSubmit: WITH_CONTEXT, PostToolUse: SILENT, Stop: SILENT },
  trial: {
    records: [
      { type: 'session_meta', payload: { id: TRIAL.sessionId } },
      { type: 'event_msg', payload: { type: 'user_message', message: TRIAL.prompt } },
      { type: 'compacted', payload: { message: 'A trial.', replacement_history: [] } },
    ].map((record) => ({ ...record, timestamp: new Date() })),
    payload: { hook_event_name: 'SessionStart', source: 'compact' },
  },
})

function listObstacles(): string[] {
  const { path, values } = readConfig(pathOf('config.toml'))
  // The second is the switch's former name.
  const offSwitches = ['hooks', 'codex_hooks'].filter((name) => asObject(values.features)[name] === false)
  const obstacles = offSwitches.map((name) => `${path} switches the hook off with "features.${name}".`)
  if (readIfPresent(hooksPath())?.startsWith('\ufeff'))
    obstacles.push(
      `Codex cannot read ${hooksPath()}, which starts with a byte order mark. Save it without one.`,
    )
  return obstacles
}

export const installer: Installer = {
  ...inHooksFile,
  planInstall(request) {
    const plan = inHooksFile.planInstall(request)
    for (const obstacle of listObstacles()) request.warn(obstacle)
    return plan
  },
  check(request) {
    const checks = inHooksFile.check(request)
    if (!checks.some(([level]) => level === 'ok')) return checks
    return [...checks, ...listObstacles().map((obstacle): Check => ['warn', obstacle])]
  },
  trust: {
    step: 'Codex runs the hook only once you trust it: start Codex and answer "Hooks need review", or use /hooks there.',
    isGiven: () => isTrusted(hooksPath()),
  },
}
