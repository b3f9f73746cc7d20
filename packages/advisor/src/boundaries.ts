/** The natural pauses, and how much work each needs behind it. */
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { Boundary, BoundaryKind, Work } from './work.ts'

const SKILL_KINDS = new Map<string, BoundaryKind>([
  ['implement-phase', 'phase'],
  ['create-plan', 'plan'],
  ['code-review', 'review'],
])
const PHASE_WEIGHT = 0.7
const TASK_WEIGHT = 0.5
const UNWEIGHTED_SHARES = { task: 0.6, commit: 0.7, feature: 0.5 }

const EVENTS: Record<BoundaryKind, AdvisorSettings['boundaryEvents'][number] | null> = {
  task: 'task_completion',
  commit: 'git_commit',
  build: 'git_commit',
  feature: 'feature_boundary',
  phase: 'phase_transition',
  plan: 'phase_transition',
  review: 'phase_transition',
  custom: null,
}

export function crossBoundary(work: Work, boundary: Boundary, atMs: number | null): void {
  const others = work.turn.boundaries.filter(
    ({ kind, name }) => kind !== boundary.kind || name !== boundary.name,
  )
  work.turn.boundaries = [...others, boundary]
  work.segment.boundaryCount++
  work.lastBoundaryAtMs = atMs ?? work.lastAtMs
}

/** `/plugin:code-review` is `code-review`. */
export function bareName(skill: string): string {
  return skill.replace(/^.*[/:]/, '')
}

export function startSkill({ turn }: Work, skill: string): void {
  if (!turn.skills.includes(bareName(skill))) turn.skills.push(bareName(skill))
}

export function skillBoundary(name: string, { skills }: AdvisorSettings): Boundary | null {
  const { suggestCompactAfter, boundaryWeight, listenFor } = skills[name] ?? {}
  const isAskedFor = suggestCompactAfter === true || boundaryWeight !== undefined || listenFor !== undefined
  const kind = SKILL_KINDS.get(name) ?? (isAskedFor ? 'phase' : null)
  return kind === null || suggestCompactAfter === false ? null : { kind, name }
}

/** The share of the threshold that the count must reach. Null for a boundary that the user has left out. */
export function neededShare({ kind, name = '' }: Boundary, settings: AdvisorSettings): number | null {
  const event = EVENTS[kind]
  if (event !== null && !settings.boundaryEvents.includes(event)) return null
  const { task_completion, commit, phase_completion = PHASE_WEIGHT } = settings.boundaryWeights
  const weighed = (weight: number | undefined, otherwise: number): number =>
    weight === undefined ? otherwise : 1 - weight
  switch (kind) {
    case 'task':
      return weighed(task_completion, UNWEIGHTED_SHARES.task)
    case 'commit':
    case 'build':
      return weighed(commit, UNWEIGHTED_SHARES.commit)
    case 'feature':
      return UNWEIGHTED_SHARES.feature
    case 'custom':
      return 1 - (settings.customBoundaries.find((each) => each.name === name)?.weight ?? TASK_WEIGHT)
    default:
      return weighed(settings.skills[name]?.boundaryWeight, 1 - phase_completion)
  }
}
