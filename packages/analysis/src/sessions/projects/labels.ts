import { groupBy } from '../../lists.ts'

/** The shortest ending of each id that no other has, in any letter case. A bare number is never a label. */
export function labelProjects(ids: string[]): string[] {
  const endings = ids.map((id) => {
    const parts = id.split(/[\\/]/).filter(Boolean)
    return parts.map((_part, index) => parts.slice(-1 - index).join('/'))
  })
  const uses = groupBy(endings.flat(), (ending) => ending.toLowerCase())
  const isLabel = (ending: string): boolean =>
    uses.get(ending.toLowerCase())?.length === 1 && !/^\d+$/.test(ending)
  return ids.map((id, index) => endings[index]?.find(isLabel) ?? id)
}
