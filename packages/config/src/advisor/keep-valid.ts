/** A fault in the advisor's settings costs only the key that has it. */
import type * as z from 'zod/mini'
import { WHOLE_ENTRY_KEYS } from './schema.ts'

/** `key` is the place within the block, such as `.dynamic_rules[0].condition`. */
type Complain = (key: string, message: string) => void

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function valueAt(value: unknown, ...path: PropertyKey[]): unknown {
  return path.reduce((inner, key) => (inner instanceof Object ? Reflect.get(inner, key) : undefined), value)
}

const describePath = (path: PropertyKey[]): string =>
  path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')

/** Deletes from `block` what does not fit, and returns the rest. */
export function keepValid<Valid>(
  schema: z.ZodMiniType<Valid>,
  block: unknown,
  complain: Complain,
): Valid | undefined {
  const { data, error } = schema.safeParse(block)
  if (!error) return data
  const faultyPaths = error.issues.flatMap((issue) => {
    const { path } = issue
    if (issue.code === 'unrecognized_keys') {
      const paths = issue.keys.map((name) => [...path, name])
      for (const each of paths) complain(describePath(each), 'is not a setting, and is ignored')
      return paths
    }
    const isMissing = valueAt(block, ...path) === undefined
    complain(
      describePath(path),
      isMissing ? 'is missing, so the entry is ignored' : `must be ${issue.message}, and is ignored`,
    )
    return [WHOLE_ENTRY_KEYS.includes(String(path[0])) ? path.slice(0, 2) : path]
  })
  if (!isObject(block)) return undefined
  for (const path of faultyPaths)
    Reflect.deleteProperty(Object(valueAt(block, ...path.slice(0, -1))), path.at(-1) ?? '')
  // A deleted entry leaves a hole in its list.
  for (const [key, value] of Object.entries(block)) if (Array.isArray(value)) block[key] = value.flat(0)
  return schema.safeParse(block).data
}
