/** When OpenCode compacts by itself. Only its plugin is told the model's limits. */
import { join } from 'node:path'
import { parse as parseJsonc } from 'jsonc-parser'
import { asObject } from '../json.ts'
import { heldWindowOf, type Rule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Environment, LimitEvidence } from '../reader.ts'
import { findSetting, type Layer, numberOf, pathsInProject, readLayer } from '../settings-files.ts'
import { configFolderOf } from './folders.ts'

const FILE_NAMES = ['opencode.json', 'opencode.jsonc']
const MAX_OUTPUT_TOKENS = 32_000
const MAX_DEFAULT_RESERVE_TOKENS = 20_000

function readLayers(cwd: string | null, environment: Environment): Layer[] {
  const { OPENCODE_CONFIG, OPENCODE_CONFIG_CONTENT, OPENCODE_DISABLE_AUTOCOMPACT } = environment.variables
  const addedFolder = folderFromVariable(environment, 'OPENCODE_CONFIG_DIR')
  const paths = [
    ...['config.json', ...FILE_NAMES].map((name) => join(configFolderOf(environment), name)),
    ...(OPENCODE_CONFIG ? [OPENCODE_CONFIG] : []),
    ...pathsInProject(cwd, ...FILE_NAMES, ...FILE_NAMES.map((name) => join('.opencode', name))),
    ...(addedFolder === null ? [] : FILE_NAMES.map((name) => join(addedFolder, name))),
  ]
  const isDisabled = /^(?:1|true)$/i.test(OPENCODE_DISABLE_AUTOCOMPACT ?? '')
  return [
    ...paths.map((path) => readLayer(path)),
    { path: null, values: asObject(parseJsonc(OPENCODE_CONFIG_CONTENT ?? '')) },
    { path: null, values: isDisabled ? { compaction: { auto: false } } : {} },
  ]
}

export function findRule(evidence: LimitEvidence, environment: Environment): Rule {
  const windowTokens = heldWindowOf(evidence)
  const { modelLimits } = evidence
  const layers = readLayers(evidence.cwd, environment)
  const auto = findSetting(layers, 'compaction', 'auto')
  const isSwitchedOff = auto?.value === false
  // `reserved` does nothing for a model without an input limit.
  const reserved =
    modelLimits && !modelLimits.inputTokens ? null : findSetting(layers, 'compaction', 'reserved')
  const setTokens = numberOf(reserved, 0)
  const outputTokens = Math.min(modelLimits?.outputTokens || Infinity, MAX_OUTPUT_TOKENS)
  const usableTokens = modelLimits?.inputTokens
    ? modelLimits.inputTokens - (setTokens ?? Math.min(MAX_DEFAULT_RESERVE_TOKENS, outputTokens))
    : windowTokens && windowTokens - outputTokens
  const isKnown = usableTokens !== null && (modelLimits !== undefined || setTokens === null)
  return {
    windowTokens,
    thresholdTokens: isKnown ? Math.max(0, usableTokens) : null,
    isSwitchedOff,
    isAssumed: modelLimits === undefined,
    settings: isSwitchedOff ? [auto] : reserved && setTokens !== null ? [reserved] : [],
    defaultBasis: "OpenCode's default: what the model takes in, less room for a reply.",
    remedy:
      "OpenCode's compaction.reserved moves every model with an input limit, and no other, so no value is advised.",
  }
}
