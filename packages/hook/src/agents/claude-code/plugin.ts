/** What the client records of Tidemark's plugin. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { asObject, asObjects, asString, type JsonObject } from '@tidemark/transcripts/json'

const PLUGIN_ID = 'tidemark@tidemark'

const readClientFile = (name: string): JsonObject => asObject(readJsonFile(join(claudeDirOf(), name)))

/** The client's copy of the plugin, if the user has it switched on. */
export function findPluginCopy(): string | null {
  const isOn = asObject(readClientFile('settings.json').enabledPlugins)[PLUGIN_ID] === true
  const [install] = asObjects(asObject(readClientFile('plugins/installed_plugins.json').plugins)[PLUGIN_ID])
  return isOn ? asString(install?.installPath) : null
}

export function findPluginSource(): string | null {
  const { source } = asObject(readClientFile('plugins/known_marketplaces.json').tidemark)
  return asString(asObject(source).path)
}
