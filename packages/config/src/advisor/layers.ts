/** Finds the advisor's block in each file that may hold one. */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type ParseError, parse } from 'jsonc-parser'
import { configPath } from '../paths.ts'
import { isObject, valueAt } from './keep-valid.ts'
import { disabledPath, type Places } from './paths.ts'

/** `key` is where the block stands in the file. */
export type Layer = { file: string; key: string; block: unknown }

export type Problem = { file: string; key: string; message: string }

const MAX_FILE_BYTES = 1_000_000
const SKILL = 'strategic-compact'
const MONITOR = 'strategic-compact-monitor'

/** A file that lacks `marker` is none of the advisor's business, even if it is broken. */
function readMarked(file: string, marker: RegExp, problems: Problem[]): unknown {
  const refuse = (message: string): void =>
    void problems.push({ file, key: '', message: `${message}, and is ignored` })
  try {
    const stats = existsSync(file) ? statSync(file) : null
    if (!stats?.isFile()) return undefined
    if (stats.size > MAX_FILE_BYTES) return refuse('is over the limit of 1 MB')
    const text = new TextDecoder().decode(readFileSync(file))
    if (!marker.test(text)) return undefined
    const errors: ParseError[] = []
    const value: unknown = parse(text, errors, { allowTrailingComma: true })
    return errors[0]
      ? refuse(`is not valid JSON at line ${text.slice(0, errors[0].offset).split('\n').length}`)
      : value
  } catch (error) {
    return refuse(`cannot be read (${(error as NodeJS.ErrnoException).code ?? 'nested too deeply'})`)
  }
}

function monitorBlock(hooksFile: unknown): unknown {
  const entries = valueAt(hooksFile, 'hooks', 'PreToolUse')
  const entry: unknown = Array.isArray(entries)
    ? entries.find((each) => valueAt(each, 'name') === MONITOR)
    : undefined
  const config = valueAt(entry, 'config')
  return valueAt(entry, 'enabled') === false ? { ...(isObject(config) && config), enabled: false } : config
}

/** Weakest first. `commands` is that key of config.json, whose own loader reports its faults. */
export function readLayers({ dataDir, claudeDir, projectDir }: Places): {
  layers: Layer[]
  commands: unknown
  problems: Problem[]
} {
  const problems: Problem[] = []
  const fromSettings = (file: string): Layer => ({
    file,
    key: `skills.${SKILL}`,
    block: valueAt(readMarked(file, /"strategic-compact"/, problems), 'skills', SKILL),
  })
  const fromFolder = (folder: string): Layer[] => {
    const file = join(folder, 'hooks.json')
    const block = monitorBlock(readMarked(file, /"strategic-compact-monitor"/, problems))
    return [{ file, key: `${MONITOR}.config`, block }, fromSettings(join(folder, 'settings.json'))]
  }

  const configFile = configPath(dataDir)
  const config = readMarked(configFile, /"(?:advisor|commands)"/, problems)
  const layers = [
    { file: configFile, key: 'advisor', block: valueAt(config, 'advisor') },
    ...fromFolder(claudeDir),
  ]
  if (projectDir !== null) {
    const folder = resolve(projectDir, '.claude')
    if (folder !== resolve(claudeDir)) layers.push(...fromFolder(folder))
    layers.push(fromSettings(join(folder, 'settings.local.json')))
  }
  const switchFile = disabledPath(dataDir)
  if (existsSync(switchFile)) layers.push({ file: switchFile, key: '', block: { enabled: false } })
  return {
    layers: layers.filter(({ block }) => block !== undefined),
    commands: valueAt(config, 'commands'),
    problems,
  }
}
