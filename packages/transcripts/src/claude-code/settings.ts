/** The client's settings that move or switch off auto-compaction, as they are today. */
import { join } from 'node:path'
import { asCount, asObject, asString, type JsonObject } from '../json.ts'
import type { Environment } from '../reader.ts'
import { pathsInProject, readLayer } from '../settings-files.ts'
import { configRootOf } from './files.ts'
import { canonicalModel } from './models.ts'

export const MIN_COMPACT_WINDOW_TOKENS = 100_000

/** What decides the window. `modelKey` is the entry under `modelSettings`, or null for the file's top-level key. */
export type WindowSource =
  { type: 'variable'; path: string | null } | { type: 'file'; path: string; modelKey: string | null }

export type CompactionSettings = {
  isDisabled: boolean
  isIdleCompactionOff: boolean
  /** Null where nothing sets it, or the model's entry says `auto`. */
  compactWindowTokens: number | null
  compactWindowSource: WindowSource | null
  percentOverride: number | null
  isLargeWindowDisabled: boolean
  /** The `model` setting, if it asks for the 1M window. */
  largeWindowModel: string | null
}

function settingsPaths(transcriptPath: string, cwd: string | null): string[] {
  const root = configRootOf(transcriptPath)
  return [
    ...(root === null ? [] : [join(root, 'settings.json')]),
    ...pathsInProject(cwd, '.claude/settings.json', '.claude/settings.local.json'),
  ]
}

const isOn = (value: unknown): boolean => /^(?:1|true|yes|on)$/i.test(String(value))

type Window = { tokens: number | null; source: WindowSource }

/** The client ignores any other value. */
const isWindow = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= MIN_COMPACT_WINDOW_TOKENS

function windowInFile(path: string, file: JsonObject, model: string | null): Window | null {
  const name = model === null ? null : canonicalModel(model)
  const entries = Object.entries(asObject(file.modelSettings)).flatMap(([modelKey, entry]): Window | [] => {
    const value = asObject(entry).autoCompactWindow
    if (canonicalModel(modelKey) !== name || !(isWindow(value) || value === 'auto')) return []
    return { tokens: value === 'auto' ? null : value, source: { type: 'file', path, modelKey } }
  })
  const exact = entries.find(({ source }) => source.type === 'file' && source.modelKey === name)
  const { autoCompactWindow: tokens } = file
  return (
    exact ??
    entries[0] ??
    (isWindow(tokens) ? { tokens, source: { type: 'file', path, modelKey: null } } : null)
  )
}

function windowInVariable(value: unknown, path: string | null): Window | null {
  const [, amount, unit = ''] = /^\s*(\d+(?:\.\d+)?)([km]?)\s*$/.exec(String(value).toLowerCase()) ?? []
  const tokens = Math.round(Number(amount) * ({ k: 1e3, m: 1e6 }[unit] ?? 1))
  return tokens > 0
    ? { tokens: Math.max(tokens, MIN_COMPACT_WINDOW_TOKENS), source: { type: 'variable', path } }
    : null
}

/** The variable beats every file, a later file beats an earlier one, and within a file the model's entry wins. */
export function readCompactionSettings(
  transcriptPath: string,
  cwd: string | null,
  environment: Environment,
  model: string | null = null,
): CompactionSettings {
  let settings: JsonObject = {}
  let variables: JsonObject = environment.variables
  let window: Window | null = null
  let variablePath: string | null = null
  for (const path of settingsPaths(transcriptPath, cwd)) {
    const file = readLayer(path).values
    window = windowInFile(path, file, model) ?? window
    if ('CLAUDE_CODE_AUTO_COMPACT_WINDOW' in asObject(file.env)) variablePath = path
    settings = { ...settings, ...file }
    variables = { ...variables, ...asObject(file.env) }
  }
  window = windowInVariable(variables.CLAUDE_CODE_AUTO_COMPACT_WINDOW, variablePath) ?? window
  const chosenModel = asString(variables.ANTHROPIC_MODEL) ?? asString(settings.model)
  return {
    isDisabled:
      isOn(variables.DISABLE_AUTO_COMPACT) ||
      isOn(variables.DISABLE_COMPACT) ||
      settings.autoCompactEnabled === false,
    isIdleCompactionOff: settings.idleCompaction === false,
    compactWindowTokens: window?.tokens ?? null,
    compactWindowSource: window?.source ?? null,
    percentOverride: asCount(variables.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE) || null,
    isLargeWindowDisabled: isOn(variables.CLAUDE_CODE_DISABLE_1M_CONTEXT),
    largeWindowModel: chosenModel?.toLowerCase().endsWith('[1m]')
      ? chosenModel.slice(0, -'[1m]'.length).toLowerCase()
      : null,
  }
}
