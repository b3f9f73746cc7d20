/** When pi compacts by itself. Only its extension is told the window. */
import { join } from 'node:path'
import { asObject } from '../json.ts'
import { heldWindowOf, type Rule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Environment, LimitEvidence } from '../reader.ts'
import { findSetting, type Layer, nameFile, numberOf, pathsInProject, readLayer } from '../settings-files.ts'

const DEFAULT_RESERVE_TOKENS = 16_384

export function rootOf(environment: Environment): string {
  return folderFromVariable(environment, 'PI_CODING_AGENT_DIR') ?? join(environment.home, '.pi', 'agent')
}

/** The settings name a model as `provider/model`, and the provider is known only from them. */
function findModelKey(layers: Layer[], model: string | null): string | undefined {
  if (model === null) return undefined
  const provider = findSetting(layers, 'defaultProvider')?.value
  const isDefault = typeof provider === 'string' && findSetting(layers, 'defaultModel')?.value === model
  if (isDefault) return `${provider}/${model}`
  return layers
    .flatMap(({ values }) => Object.keys(asObject(asObject(values.compaction).modelOverrides)))
    .findLast((key) => key.slice(key.indexOf('/') + 1) === model)
}

export function findRule(evidence: LimitEvidence, environment: Environment): Rule {
  const windowTokens = heldWindowOf(evidence)
  const userPath = join(rootOf(environment), 'settings.json')
  const layers = [userPath, ...pathsInProject(evidence.cwd, '.pi/settings.json')].map((path) =>
    readLayer(path),
  )
  const modelKey = findModelKey(layers, evidence.model)
  const enabled = findSetting(layers, 'compaction', 'enabled')
  const reserve =
    (modelKey ? findSetting(layers, 'compaction', 'modelOverrides', modelKey, 'reserveTokens') : null) ??
    findSetting(layers, 'compaction', 'reserveTokens')
  const setTokens = numberOf(reserve, 0, windowTokens ?? Infinity)
  const isSwitchedOff = enabled?.value === false
  return {
    windowTokens,
    thresholdTokens: windowTokens && Math.max(0, windowTokens - (setTokens ?? DEFAULT_RESERVE_TOKENS)),
    isSwitchedOff,
    settings: isSwitchedOff ? [enabled] : reserve && setTokens !== null ? [reserve] : [],
    defaultBasis: "pi's default: 16k tokens short of the window.",
    remedy:
      windowTokens === null
        ? "No value is advised for pi: its setting depends on the model's window, which Tidemark learns once the hook has run there."
        : modelKey === undefined
          ? "No value is advised for pi: its setting names the model's provider, which is known only for your default model."
          : {
              path: userPath,
              isForEveryModel: false,
              // The plain `reserveTokens` would leave a model with a smaller window no room at all.
              changeTo: (tokens) => ({
                paste: `"modelOverrides": { ${JSON.stringify(modelKey)}: { "reserveTokens": ${windowTokens - tokens} } }`,
                remedy: `Set this under "compaction" in ${nameFile(environment, 'PI_CODING_AGENT_DIR', '~/.pi/agent', 'settings.json')}.`,
              }),
            },
  }
}
