/** Compares two parsed JSON values. The order of an array matters, and the order of an object's keys does not. */

/** A sum taken in another order differs in its last digits. */
const RELATIVE_TOLERANCE = 1e-9
/** The same for a difference of two sums that should be zero. */
const ABSOLUTE_TOLERANCE = 1e-12

export type Difference = { path: string; before: unknown; after: unknown }

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function isClose(a: number, b: number): boolean {
  if (Number.isInteger(a) && Number.isInteger(b)) return a === b
  return Math.abs(a - b) <= ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * Math.max(Math.abs(a), Math.abs(b))
}

export function* differences(before: unknown, after: unknown, path = ''): Generator<Difference> {
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length)
      yield { path: `${path}.length`, before: before.length, after: after.length }
    for (let index = 0; index < Math.min(before.length, after.length); index++)
      yield* differences(before[index], after[index], `${path}[${index}]`)
  } else if (isObject(before) && isObject(after)) {
    for (const key of Object.keys({ ...before, ...after }))
      yield* differences(before[key], after[key], `${path}.${key}`)
  } else if (typeof before === 'number' && typeof after === 'number') {
    if (!isClose(before, after)) yield { path, before, after }
  } else if (before !== after) yield { path, before, after }
}
