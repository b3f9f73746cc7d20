import type { Shape } from './keys.ts'

export type Complain = (key: string, message: string) => void

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The part of `value` that fits the shape, so that one bad key does not cost the rest. */
export function keepValid(value: unknown, shape: Shape, key: string, complain: Complain): unknown {
  const refuse = (expected: string): void => complain(key, `must be ${expected}, and is ignored`)
  if ('accepts' in shape) return shape.accepts(value) ? value : refuse(shape.expected)
  if ('listOf' in shape) {
    if (!Array.isArray(value)) return refuse('a list')
    return value
      .map((entry, index) => keepValid(entry, shape.listOf, `${key}[${index}]`, complain))
      .filter((entry) => entry !== undefined)
  }
  if (!isObject(value)) return refuse('an object')

  const kept = new Map<string, unknown>()
  for (const [name, entry] of Object.entries(value)) {
    const inner = 'byName' in shape ? shape.byName : Object.hasOwn(shape.fields, name) && shape.fields[name]
    if (!inner) complain(`${key}.${name}`, 'is not a setting, and is ignored')
    const valid = inner ? keepValid(entry, inner, `${key}.${name}`, complain) : undefined
    if (valid !== undefined) kept.set(name, valid)
    // A boundary without its pattern would fire on every call.
    else if (inner && 'required' in shape) return undefined
  }
  const missing = 'fields' in shape ? shape.required?.find((name) => !kept.has(name)) : undefined
  return missing
    ? complain(`${key}.${missing}`, 'is missing, so the entry is ignored')
    : Object.fromEntries(kept)
}
