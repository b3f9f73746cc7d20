import { commandsSchema } from '../rules.ts'
import { keepValid } from './keep-valid.ts'
import { type Problem, readLayers } from './layers.ts'
import type { Places } from './paths.ts'
import { type Resolved, resolveSettings } from './resolve.ts'

export type { Places, Problem, Resolved }

/** Never throws: what cannot be used is left out, and listed under `problems`. */
export function loadAdvisorSettings(places: Places): Resolved {
  const { layers, commands, problems } = readLayers(places)
  const valid = commands ? keepValid(commandsSchema(), commands, () => {}) : undefined
  const { verify = [], commit = [], ship = [] } = valid ?? {}
  const resolved = resolveSettings(layers, places.projectDir, { verify, commit, ship })
  return { ...resolved, problems: [...problems, ...resolved.problems] }
}

export function describeProblem({ file, key, message }: Problem): string {
  return key === '' ? `${file} ${message}.` : `${file}: ${key} ${message}.`
}
