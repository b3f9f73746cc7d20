/** The shortest ending of each id that no other has, in any letter case. A bare number says nothing, so it is never all. */
export function labelProjects(ids: string[]): string[] {
  const endings = ids.map((id) => {
    const parts = id.split(/[\\/]/).filter(Boolean)
    return parts.map((_part, index) => parts.slice(-1 - index).join('/'))
  })
  const counts = new Map<string, number>()
  for (const ending of endings.flat())
    counts.set(ending.toLowerCase(), (counts.get(ending.toLowerCase()) ?? 0) + 1)
  return ids.map(
    (id, index) =>
      endings[index]?.find((ending) => counts.get(ending.toLowerCase()) === 1 && !/^\d+$/.test(ending)) ?? id,
  )
}
