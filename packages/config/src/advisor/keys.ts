/** Every key of the advisor's config, and what it takes. The hook checks them on each call, so without Zod. */
import { parseCondition } from './condition.ts'
import { isPattern } from './pattern.ts'
import { BOUNDARY_EVENTS, SUPPRESSIONS, WEIGHTED_BOUNDARIES } from './settings.ts'

/** `expected` completes the sentence "<key> must be …". */
type Leaf = { expected: string; accepts: (value: unknown) => boolean }
export type Shape =
  Leaf | { fields: Record<string, Shape>; required?: string[] } | { byName: Shape } | { listOf: Shape }

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== ''
const isNumber = (value: unknown): value is number => Number.isFinite(value)
const isCount = (value: unknown): boolean => isNumber(value) && (value > 0 || value === -1)
const oneOf = (...names: string[]): Leaf => ({
  expected: names.length === 1 ? `"${names[0]}"` : `one of ${names.join(', ')}`,
  accepts: (value) => names.some((name) => name === value),
})

const flag: Leaf = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' }
const text: Leaf = { expected: 'some text', accepts: isText }
const weight: Leaf = {
  expected: 'a number from 0 to 1',
  accepts: (value) => isNumber(value) && value >= 0 && value <= 1,
}
const threshold: Leaf = {
  expected: 'a number above zero, -1 for never, or the name of a preset',
  accepts: (value) => isCount(value) || isText(value),
}

const dynamicRule = {
  condition: {
    expected: 'active_debugging, or a comparison such as "error_rate > 0.3" or "time_since_boundary > 30min"',
    accepts: (value: unknown) => isText(value) && parseCondition(value) !== null,
  },
  adjustment: {
    expected: 'a number, such as 25 or -10',
    accepts: (value: unknown) => isNumber(isText(value) ? Number(value) : value),
  },
  reason: text,
}

const customBoundary = {
  trigger: { expected: 'the name of a tool, such as "Bash"', accepts: isText },
  pattern: {
    expected: 'a regular expression',
    accepts: (value: unknown) => isText(value) && isPattern(value),
  },
  success_required: flag,
  weight,
}

const skill = {
  listen_for: {
    expected: 'the name of an event, or a list of them',
    accepts: (value: unknown) => [value].flat().every(isText),
  },
  boundary_weight: weight,
  suggest_compact_after: flag,
  invoke_before_compact: flag,
  pass_session_state: flag,
}

export const ADVISOR_SHAPE: Shape = {
  fields: {
    enabled: flag,
    mode: oneOf('suggest'),
    style: oneOf('short', 'full', 'minimal'),
    strict: flag,
    min_interval: {
      expected: 'a number of seconds, zero or more',
      accepts: (value) => isNumber(value) && value >= 0,
    },
    threshold,
    thresholds: { byName: { expected: 'a number above zero, or -1 for never', accepts: isCount } },
    active_threshold: { expected: 'the name of a preset', accepts: isText },
    boundary_weight: { fields: Object.fromEntries(WEIGHTED_BOUNDARIES.map((name) => [name, weight])) },
    boundary_events: { listOf: oneOf(...BOUNDARY_EVENTS) },
    suppress_during: { listOf: oneOf(...SUPPRESSIONS) },
    dynamic_rules: { listOf: { fields: dynamicRule, required: ['condition', 'adjustment'] } },
    projects: { byName: { fields: { threshold, reason: text } } },
    custom_boundaries: { byName: { fields: customBoundary, required: ['trigger'] } },
    integrate_context_saver: flag,
    skill_integration: { byName: { fields: skill } },
  },
}

/** What passes the shape. */
export type Written = {
  enabled?: boolean
  style?: 'short' | 'full' | 'minimal'
  strict?: boolean
  min_interval?: number
  threshold?: number | string
  thresholds?: Record<string, number>
  active_threshold?: string
  boundary_weight?: Partial<Record<(typeof WEIGHTED_BOUNDARIES)[number], number>>
  boundary_events?: (typeof BOUNDARY_EVENTS)[number][]
  suppress_during?: (typeof SUPPRESSIONS)[number][]
  dynamic_rules?: { condition: string; adjustment: number | string; reason?: string }[]
  projects?: Record<string, { threshold?: number | string; reason?: string }>
  custom_boundaries?: Record<
    string,
    { trigger: string; pattern?: string; success_required?: boolean; weight?: number }
  >
  integrate_context_saver?: boolean
  skill_integration?: Record<
    string,
    {
      listen_for?: string | string[]
      boundary_weight?: number
      suggest_compact_after?: boolean
      invoke_before_compact?: boolean
      pass_session_state?: boolean
    }
  >
}
