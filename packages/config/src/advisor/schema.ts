/** Every key of the advisor's config, and what it takes. Each message completes the sentence "<key> must be …". */
import * as z from 'zod/mini'
import { parseCondition } from './condition.ts'
import { isPattern } from './pattern.ts'
import { BOUNDARY_EVENTS, STYLES, SUPPRESSIONS, WEIGHTED_BOUNDARIES } from './settings.ts'

/** The keys whose entries are of no use in part: a boundary without its pattern would fire on every call. */
export const WHOLE_ENTRY_KEYS = ['dynamic_rules', 'custom_boundaries']

/** Built on demand, so that the hook of a user without settings does not wait for it. */
export const advisorSchema = z.lazy(() => {
  const text = (expected = 'some text', accepts = (_text: string) => true) =>
    z.string(expected).check(z.refine((value) => value.trim() !== '' && accepts(value), expected))
  const number = (expected: string, accepts: (value: number) => boolean) =>
    z.number(expected).check(z.refine(accepts, expected))
  const oneOf = <const Name extends string>(names: readonly Name[]) =>
    z.literal(names, `one of ${names.join(', ')}`)
  const fields = <Shape extends z.core.$ZodShape>(shape: Shape) => z.strictObject(shape, 'an object')
  const byName = <Entry extends z.ZodMiniType>(entry: Entry) => z.record(z.string(), entry, 'an object')
  const listOf = <Entry extends z.ZodMiniType>(entry: Entry) => z.array(entry, 'a list')

  const isCount = (value: number): boolean => value > 0 || value === -1
  const flag = z.boolean('true or false')
  const weight = number('a number from 0 to 1', (value) => value >= 0 && value <= 1)
  const THRESHOLD = 'a number above zero, -1 for never, or the name of a preset'
  const threshold = z.union([number(THRESHOLD, isCount), text(THRESHOLD)], THRESHOLD)

  const ADJUSTMENT = 'a number, such as 25 or -10'
  const dynamicRule = fields({
    condition: text(
      'active_debugging, or a comparison such as "error_rate > 0.3" or "time_since_boundary > 30min"',
      (value) => parseCondition(value) !== null,
    ),
    adjustment: z.union(
      [z.number(), text(ADJUSTMENT, (value) => Number.isFinite(Number(value)))],
      ADJUSTMENT,
    ),
    reason: z.optional(text()),
  })
  const customBoundary = fields({
    trigger: text('the name of a tool, such as "Bash"'),
    pattern: z.optional(text('a regular expression', isPattern)),
    success_required: z.optional(flag),
    weight: z.optional(weight),
  })
  const skill = fields({
    listen_for: z.custom<string | string[]>(
      (value) => z.array(text()).safeParse([value].flat()).success,
      'the name of an event, or a list of them',
    ),
    boundary_weight: weight,
    suggest_compact_after: flag,
    invoke_before_compact: flag,
    pass_session_state: flag,
  })

  return z.partial(
    fields({
      enabled: flag,
      mode: z.literal('suggest', '"suggest"'),
      style: oneOf(STYLES),
      strict: flag,
      min_interval: number('a number of seconds, zero or more', (value) => value >= 0),
      threshold,
      thresholds: byName(number('a number above zero, or -1 for never', isCount)),
      active_threshold: text('the name of a preset'),
      boundary_weight: z.partial(
        fields(Object.fromEntries(WEIGHTED_BOUNDARIES.map((name) => [name, weight]))),
      ),
      boundary_events: listOf(oneOf(BOUNDARY_EVENTS)),
      suppress_during: listOf(oneOf(SUPPRESSIONS)),
      dynamic_rules: listOf(dynamicRule),
      projects: byName(z.partial(fields({ threshold, reason: text() }))),
      custom_boundaries: byName(customBoundary),
      integrate_context_saver: flag,
      skill_integration: byName(z.partial(skill)),
    }),
  )
})

/** A block as the user wrote it, once its faults are left out. */
export type WrittenSettings = z.infer<typeof advisorSchema>
