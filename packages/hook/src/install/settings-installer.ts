/** Installs the hook under `hooks` in a JSON file of the user's, for a client that calls it as Claude Code does. */
import { existsSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { asObject, asString, parseJson } from '@tidemark/transcripts/json'
import { changeJson, readJson } from './changes.ts'
import { writeCommandLine } from './command-line.ts'
import { hookCopyPath } from './hook-copy.ts'
import { findOwnHooks, type HookEntries, setHooks } from './hook-entries.ts'
import type { Check, Installer } from './installer.ts'
import type { Dialect, JsonFile } from './json-edit.ts'
import { checkHookCopy, type Trial, tryHook } from './try-hook.ts'

type Settings = {
  agent: string
  settingsPath: () => string
  entries: HookEntries
  dialect?: Dialect
  /** For a client that would change the command as it reads the file. */
  escaping?: { escape(command: string): string; unescape(command: string): string }
  /** The setting that keeps the client from running the hook, if there is one. */
  findOffSwitch?: (file: JsonFile) => string | null
  /** For `doctor`: a transcript with a prompt and a round, and the call that is then answered with the note. */
  trial: { records: object[]; payload: object }
}

export const TRIAL = { sessionId: 'trial', prompt: 'Say whether the hook runs.' }

function prepareTrial({ records, payload }: Settings['trial'], folder: string): Trial {
  const transcriptPath = join(folder, 'trial.jsonl')
  writeFileSync(transcriptPath, records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  const session = { session_id: TRIAL.sessionId, transcript_path: transcriptPath, cwd: folder }
  return {
    input: JSON.stringify({ ...session, ...payload }),
    isAnswer(output) {
      const { additionalContext } = asObject(asObject(parseJson(output)).hookSpecificOutput)
      return asString(additionalContext)?.includes(TRIAL.prompt) ?? false
    },
  }
}

function checkSettings(settings: Settings, path: string, dataDir: string, builtHook: string): Check[] {
  const install = { where: path, remedy: `Run: tidemark advisor install --agent ${settings.agent}` }
  const events = Object.keys(settings.entries)
  const { byEvent, offSwitch } = readJson(
    path,
    (file) => ({
      byEvent: events.map((event) => findOwnHooks(file, event)),
      offSwitch: settings.findOffSwitch?.(file),
    }),
    settings.dialect,
  )
  const commands = [...new Set(byEvent.flat().map(({ command }) => command))]
  if (commands.length === 0) return []
  const checks = commands.map((command) =>
    tryHook(install, command, (folder) => prepareTrial(settings.trial, folder)),
  )
  const missing = events.filter((_event, index) => byEvent[index]?.length === 0)
  if (missing.length > 0)
    checks.push(['warn', `${path} has no Tidemark hook for ${missing.join(', ')}. ${install.remedy}`])
  if (offSwitch) checks.push(['warn', `${path} switches the hook off with "${offSwitch}".`])
  return [
    ...checks,
    ...checkHookCopy(
      install,
      commands.map((command) => settings.escaping?.unescape(command) ?? command),
      dataDir,
      builtHook,
    ),
  ]
}

export function settingsInstaller(settings: Settings): Installer {
  const { agent, settingsPath, entries, dialect, escaping } = settings
  return {
    isPresent: () => existsSync(dirname(settingsPath())),
    settingsPath,
    planInstall({ node, dataDir, originals }) {
      const args = [hookCopyPath(dataDir), '--agent', agent, '--data-dir', dataDir]
      const line = writeCommandLine(node, args)
      const command = escaping?.escape(line) ?? line
      const change = changeJson(
        settingsPath(),
        originals.settings,
        (file) => setHooks(file, entries, command),
        dialect,
      )
      return { changes: [change], originals: { settings: change.original } }
    },
    planUninstall: (_projectFolder, originals) => [
      changeJson(settingsPath(), originals.settings, (file) => setHooks(file, entries, null), dialect),
    ],
    check: ({ dataDir, builtHook, installedPaths }) =>
      [...new Set([settingsPath(), ...installedPaths])].flatMap((path): Check[] => {
        try {
          return checkSettings(settings, path, dataDir, builtHook)
        } catch (error) {
          return [[installedPaths.includes(path) ? 'FAIL' : 'warn', (error as Error).message]]
        }
      }),
  }
}
