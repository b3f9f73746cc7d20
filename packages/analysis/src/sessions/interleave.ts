type Timed = { atMs: number | null }

/**
 * Adds to `base` the entries that only `other` has, each after the entry that precedes it there. Where both have
 * entries of their own at one place, time decides, and on a tie `base` goes first.
 */
export function interleave<Entry extends Timed>(
  base: Entry[],
  other: Entry[],
  keyOf: (entry: Entry) => string | number,
): Entry[] {
  if (base.length === 0) return other
  const positions = new Map(base.map((entry, position) => [keyOf(entry), position]))
  const otherKeys = new Set(other.map(keyOf))
  const merged: Entry[] = []
  let taken = 0
  const takeBaseWhile = (isDue: (entry: Entry) => boolean): void => {
    for (let entry = base[taken]; entry && isDue(entry); entry = base[++taken]) merged.push(entry)
  }
  for (const entry of other) {
    const position = positions.get(keyOf(entry))
    if (position === undefined) {
      takeBaseWhile((own) => !otherKeys.has(keyOf(own)) && (own.atMs ?? 0) <= (entry.atMs ?? Infinity))
      merged.push(entry)
    } else takeBaseWhile(() => taken <= position)
  }
  takeBaseWhile(() => true)
  return merged
}
