import { isObject } from './check.ts'
import { type Problem, readLayers } from './layers.ts'
import type { Places } from './paths.ts'
import { type Resolved, resolveSettings } from './resolve.ts'

export type { Places, Problem, Resolved }

/** Never throws: what cannot be used is left out, and listed under `problems`. */
export function loadAdvisorSettings(places: Places): Resolved {
  const { layers, commands, problems } = readLayers(places)
  const prefixes = (key: string): string[] => {
    const list = isObject(commands) ? commands[key] : undefined
    return Array.isArray(list) ? list.filter((entry) => typeof entry === 'string') : []
  }
  const userCommands = { verify: prefixes('verify'), commit: prefixes('commit'), ship: prefixes('ship') }
  const resolved = resolveSettings(layers, places.projectDir, userCommands)
  return { ...resolved, problems: [...problems, ...resolved.problems] }
}

export function describeProblem({ file, key, message }: Problem): string {
  return key === '' ? `${file} ${message}.` : `${file}: ${key} ${message}.`
}
