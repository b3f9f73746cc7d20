/** The advisor's settings as plain values, and their defaults. */

export const BOUNDARY_EVENTS = [
  'task_completion',
  'git_commit',
  'phase_transition',
  'feature_boundary',
] as const
export const WEIGHTED_BOUNDARIES = ['task_completion', 'commit', 'phase_completion'] as const
export const SUPPRESSIONS = ['debugging', 'active_implementation', 'rollback'] as const
export const STYLES = ['short', 'full', 'minimal'] as const
export const PRESETS = { default: 50, aggressive: 30, relaxed: 75, never: -1 }

/** A yes is 1, a rate runs from 0 to 1, and a time is in seconds. */
export type Condition = {
  subject: 'active_debugging' | 'error_rate' | 'time_since_boundary'
  operator: '>' | '>=' | '<' | '<=' | '==' | '!='
  value: number
}

export type DynamicRule = { condition: Condition; adjustment: number; reason: string }

export type CustomBoundary = {
  name: string
  /** A tool's name. */
  trigger: string
  pattern: string
  matches: (text: string) => boolean
  isSuccessRequired: boolean
  weight: number
}

export type SkillIntegration = {
  /** What the end of a run is called. */
  listenFor?: string
  boundaryWeight?: number
  suggestCompactAfter?: boolean
  invokeBeforeCompact?: boolean
  passSessionState?: boolean
}

export type AdvisorSettings = {
  enabled: boolean
  style: (typeof STYLES)[number]
  strict: boolean
  minIntervalSeconds: number
  /** Negative for never. */
  threshold: number
  /** The user's note on this project's threshold. */
  thresholdReason: string | null
  boundaryWeights: Partial<Record<(typeof WEIGHTED_BOUNDARIES)[number], number>>
  boundaryEvents: readonly (typeof BOUNDARY_EVENTS)[number][]
  suppressDuring: readonly (typeof SUPPRESSIONS)[number][]
  dynamicRules: readonly DynamicRule[]
  customBoundaries: readonly CustomBoundary[]
  integrateContextSaver: boolean
  skills: Partial<Record<string, SkillIntegration>>
  /** The `commands` of config.json. */
  userCommands: { verify: string[]; commit: string[]; ship: string[] }
}

/** As a user would write them. */
export const DEFAULTS = {
  enabled: true,
  mode: 'suggest' as const,
  style: 'short' as const,
  strict: false,
  min_interval: 600,
  threshold: 'default',
  boundary_events: [...BOUNDARY_EVENTS],
  suppress_during: [...SUPPRESSIONS],
  dynamic_rules: [
    { condition: 'active_debugging', adjustment: 25, reason: 'while debugging' },
    { condition: 'error_rate > 0.3', adjustment: 15, reason: 'while many calls fail' },
    {
      condition: 'time_since_boundary > 30min',
      adjustment: -10,
      reason: 'after 30 minutes without a boundary',
    },
  ],
  integrate_context_saver: true,
}
