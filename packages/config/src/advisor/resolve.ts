/** Merges the advisor's blocks from each file, key by key, and remembers where each value came from. */

import { parseCondition } from './condition.ts'
import { isObject, keepValid } from './keep-valid.ts'
import type { Layer, Problem } from './layers.ts'
import { toMatcher } from './pattern.ts'
import { advisorSchema, type WrittenSettings } from './schema.ts'
import { type AdvisorSettings, DEFAULTS, type DynamicRule, PRESETS } from './settings.ts'

/** A value in force, as it was written. `file` is null for a default. */
export type Origin = { key: string; value: unknown; file: string | null }

export type Resolved = { settings: AdvisorSettings; origins: Origin[]; problems: Problem[] }

type CheckedLayer = { file: string | null; key: string; written: WrittenSettings }

const CUSTOM_WEIGHT = 0.5

function toRules(rules: WrittenSettings['dynamic_rules'] = []): DynamicRule[] {
  return rules.flatMap((rule) => {
    const condition = parseCondition(rule.condition)
    return condition
      ? { condition, adjustment: Number(rule.adjustment), reason: rule.reason ?? rule.condition }
      : []
  })
}

function toSettings(
  written: WrittenSettings,
): Omit<AdvisorSettings, 'threshold' | 'thresholdReason' | 'userCommands'> {
  const skills = Object.entries(written.skill_integration ?? {}).map(([name, skill]) => [
    name,
    {
      listenFor: [skill.listen_for].flat()[0],
      boundaryWeight: skill.boundary_weight,
      suggestCompactAfter: skill.suggest_compact_after,
      invokeBeforeCompact: skill.invoke_before_compact,
      passSessionState: skill.pass_session_state,
    },
  ])
  return {
    enabled: written.enabled ?? DEFAULTS.enabled,
    style: written.style ?? DEFAULTS.style,
    strict: written.strict ?? DEFAULTS.strict,
    minIntervalSeconds: written.min_interval ?? DEFAULTS.min_interval,
    boundaryWeights: written.boundary_weight ?? {},
    boundaryEvents: written.boundary_events ?? DEFAULTS.boundary_events,
    suppressDuring: written.suppress_during ?? DEFAULTS.suppress_during,
    dynamicRules: toRules(written.dynamic_rules),
    customBoundaries: Object.entries(written.custom_boundaries ?? {}).map(([name, boundary]) => ({
      name,
      trigger: boundary.trigger,
      pattern: boundary.pattern ?? '',
      matches: boundary.pattern ? toMatcher(boundary.pattern) : () => true,
      isSuccessRequired: boundary.success_required ?? true,
      weight: boundary.weight ?? CUSTOM_WEIGHT,
    })),
    integrateContextSaver: written.integrate_context_saver ?? DEFAULTS.integrate_context_saver,
    skills: Object.fromEntries(skills),
  }
}

/** A project's entry outranks every general threshold; otherwise the strongest file that names one decides. */
function chooseThreshold(
  layers: CheckedLayer[],
  presets: Record<string, number>,
  project: string | null,
  problems: Problem[],
): { origin: Origin; threshold: number; thresholdReason: string | null } {
  const general = layers.flatMap((layer) => [
    { layer, key: 'active_threshold', value: layer.written.active_threshold, reason: undefined },
    { layer, key: 'threshold', value: layer.written.threshold, reason: undefined },
  ])
  const names = project === null ? [] : [project.split(/[\\/]/).findLast(Boolean), project]
  const own = layers.flatMap((layer) =>
    Object.entries(layer.written.projects ?? {})
      .filter(([name]) => names.includes(name))
      .map(([name, entry]) => ({
        layer,
        key: `projects.${name}.threshold`,
        value: entry.threshold,
        reason: entry.reason,
      })),
  )
  for (const { layer, key, value, reason = null } of [...general, ...own].reverse()) {
    if (value === undefined) continue
    const threshold = typeof value === 'number' ? value : presets[value]
    if (typeof threshold === 'number')
      return { origin: { key, value: threshold, file: layer.file }, threshold, thresholdReason: reason }
    const message = `must be a number or one of ${Object.keys(presets).join(', ')}, and is ignored`
    problems.push({ file: layer.file ?? '', key: `${layer.key}.${key}`, message })
  }
  throw new Error('The default threshold is not a preset.')
}

/** `layers` are weakest first. An object merges by its names; any other value replaces the one beneath. */
export function resolveSettings(
  layers: Layer[],
  project: string | null,
  userCommands: AdvisorSettings['userCommands'] = { verify: [], commit: [], ship: [] },
): Resolved {
  const problems: Problem[] = []
  const checked: CheckedLayer[] = [
    { file: null, key: '', written: DEFAULTS },
    ...layers.map(({ file, key, block }) => {
      const written = keepValid(advisorSchema, block, (place, message) =>
        problems.push({ file, key: key + place, message }),
      )
      return { file, key, written: written ?? {} }
    }),
  ]

  const merged: Record<string, unknown> = {}
  const origins = new Map<string, Origin>()
  for (const { file, written } of checked) {
    for (const [key, value] of Object.entries(written)) {
      merged[key] = isObject(value) ? { ...(merged[key] as object), ...value } : value
      const parts = isObject(value) ? Object.entries(value) : [['', value] as const]
      for (const [name, part] of parts) {
        const path = name === '' ? key : `${key}.${name}`
        origins.set(path, { key: path, value: part, file })
      }
    }
  }
  const written: WrittenSettings = merged
  const presets = { ...PRESETS, ...written.thresholds }
  const { origin, ...threshold } = chooseThreshold(checked, presets, project, problems)
  origins.delete('active_threshold')
  origins.set('threshold', origin)
  const settings = { ...toSettings(written), ...threshold, userCommands }
  return { settings, origins: [...origins.values()], problems }
}
