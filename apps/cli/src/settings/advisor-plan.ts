/** What to write where, for the advisor to go by the given settings. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { loadAdvisorSettings, type Places } from '@tidemark/config/advisor/load'
import { configPath } from '@tidemark/config/paths'
import type { Trial } from '@tidemark/contract/pages/advisor'
import {
  localSettingsPath,
  type SettingEdit,
  type SettingPlan,
  type SettingScope,
} from '@tidemark/transcripts/claude-code/threshold-setting'

const BLOCK = ['skills', 'strategic-compact']

/** An entry under `projects` outranks every general threshold, so that entry is the one to change. */
function toKey(block: string[], originKey: string): string[] {
  const name = /^projects\.(.*)\.threshold$/s.exec(originKey)?.[1]
  return name === undefined ? [...block, originKey] : [...block, 'projects', name, 'threshold']
}

export function planAdvisorSettings(
  { threshold, strict, minInterval }: Trial,
  scope: SettingScope,
  places: Omit<Places, 'projectDir'>,
): SettingPlan {
  // Claude Code's file outranks Tidemark's own, but its folder is not made for a user who does not have it.
  const [userFile, userBlock] = existsSync(places.claudeDir)
    ? [join(places.claudeDir, 'settings.json'), BLOCK]
    : [configPath(places.dataDir), ['advisor']]
  const wanted = Object.entries({ threshold, strict, min_interval: minInterval }).flatMap(([name, value]) =>
    value === undefined ? [] : { name, value },
  )
  const findOrigin = (
    projectDir: string | null,
    name: string,
  ): { key: string; file: string | null; value?: unknown } =>
    loadAdvisorSettings({ ...places, projectDir }).origins.find(
      ({ key }) =>
        key === name || (name === 'threshold' && /^(?:active_|projects\..*\.)threshold$/s.test(key)),
    ) ?? { key: name, file: null }
  const editIn = (project: string, { name, value }: (typeof wanted)[number]): SettingEdit => {
    const origin = findOrigin(project, name)
    const isInUserFile = origin.key.startsWith('projects.') && origin.file === userFile
    const key = toKey(
      isInUserFile ? userBlock : BLOCK,
      origin.key.startsWith('projects.') ? origin.key : name,
    )
    return { file: isInUserFile ? userFile : localSettingsPath(project), key, value }
  }
  if ('project' in scope) return { edits: wanted.map((each) => editIn(scope.project, each)), notes: [] }

  const edits = wanted.map(
    ({ name, value }): SettingEdit => ({ file: userFile, key: toKey(userBlock, name), value }),
  )
  const notes: string[] = []
  for (const project of scope.knownProjects) {
    const overridden = wanted.filter(({ name, value }) => {
      const [own, general] = [findOrigin(project, name), findOrigin(null, name)]
      return (own.file !== general.file || own.key !== general.key) && own.value !== value
    })
    edits.push(...overridden.map((each) => editIn(project, each)))
    if (overridden.length > 0)
      notes.push(`${project} has its own setting, which would win, so it is changed too.`)
  }
  return { edits, notes }
}
