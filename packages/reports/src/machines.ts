/** The machines and people of a synced index, and the parts of it that are the user's own. */
import { compareText, groupBy, sumOf } from '@tidemark/analysis/lists'
import { foldCase } from '@tidemark/analysis/summary'
import type { Sources } from '@tidemark/contract/pages/sources'
import { NOT_RECORDED } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countByMachine, hasPulledSessions, hasSessionsOn, type Scope } from '@tidemark/store/queries'
import { listMachines } from '@tidemark/store/team'
import type { Context } from './context.ts'
import { toInstant } from './dates.ts'

type Index = Pick<Context, 'store'>

/** This machine has no names before its first push. */
export type MachineNames = Record<'machine' | 'person', string | null>

const NO_NAMES: MachineNames = { machine: null, person: null }

/** By the id that sessions carry, which is null for this machine. */
function loadNames({ store }: Index): Map<string | null, MachineNames> {
  const names = new Map<string | null, MachineNames>([[null, NO_NAMES]])
  for (const { id, name, person, isOwn } of listMachines(store))
    names.set(isOwn ? null : id, { machine: name, person })
  return names
}

export function machineNamer(index: Index): (machineId: string | null) => MachineNames {
  const names = loadNames(index)
  return (machineId) => names.get(machineId) ?? NO_NAMES
}

/** Names that differ only in letter case are one group, as they are one filter. The first to join spells it. */
export function groupNamer(
  index: Index,
  by: keyof MachineNames,
): (machineId: string | null) => string | null {
  const names = loadNames(index)
  const spellings = groupBy(
    listMachines(index.store).map(({ name, person }) => (by === 'machine' ? name : person)),
    foldCase,
  )
  return (machineId) => {
    const name = names.get(machineId)?.[by] ?? null
    return name === null ? null : (spellings.get(foldCase(name))?.[0] ?? name)
  }
}

export const compareNames = (a: string, b: string): number =>
  compareText(foldCase(a), foldCase(b)) || compareText(a, b)

/** What the filter can be set to: the names that have sessions. */
export function listNames(index: Index, by: keyof MachineNames): string[] {
  if (!hasPulledSessions(index.store)) return []
  const nameOf = groupNamer(index, by)
  const ids = [...loadNames(index).keys()].filter((id) => hasSessionsOn(index.store, id))
  return [...new Set(ids.map((id) => nameOf(id) ?? NOT_RECORDED))].sort(compareNames)
}

export function findMachineIds(index: Index, { machine, person }: Filter): Scope['machineIds'] {
  if (!machine && !person) return undefined
  const fold = (name: string): string => foldCase(name.trim())
  const fits = (typed: string | undefined, name: string | null): boolean =>
    !typed || fold(typed) === fold(name ?? NOT_RECORDED)
  return [...loadNames(index)].flatMap(([id, names]) =>
    fits(machine, names.machine) && fits(person, names.person) ? [id] : [],
  )
}

/** For what depends on this machine's settings or hook. A scope that needs no narrowing keeps its quicker queries. */
export function onThisMachine<Narrowed extends Scope>({ store }: Index, scope: Narrowed): Narrowed {
  return hasPulledSessions(store) ? { ...scope, isHere: true } : scope
}

function listOwnOtherMachines(index: Index): string[] {
  const names = loadNames(index)
  const own = names.get(null)?.person
  return [...names].flatMap(([id, { person }]) => (id !== null && person === own ? id : []))
}

/** For a plan, on which all of a person's machines draw. */
export function ofThisPerson<Narrowed extends Scope>(index: Index, scope: Narrowed): Narrowed {
  return hasPulledSessions(index.store) ? { ...scope, hereOrOn: listOwnOtherMachines(index) } : scope
}

/** Whether a sentence about the scope's sessions may call them "yours". */
export function isAllYours(index: Index, { machineIds }: Scope): boolean {
  const own = new Set([null, ...listOwnOtherMachines(index)])
  const ids = machineIds ?? [...loadNames(index).keys()]
  return ids.every((id) => own.has(id) || !hasSessionsOn(index.store, id))
}

/** A data folder that was restored joins again under the same names, and is still one row. */
export function describeMachines({ store }: Index): Sources['machines'] {
  const machines = listMachines(store)
  if (machines.length === 0) return []
  const counts = new Map(countByMachine(store).map((row) => [row.machineId, row]))
  const alike = groupBy(machines, ({ name, person }) => JSON.stringify([name, person]))
  return Array.from(alike.values(), (same) => {
    const { name = '', person = '' } = same[0] ?? {}
    const own = same.flatMap(({ id, isOwn }) => counts.get(isOwn ? null : id) ?? [])
    const endsMs = own.flatMap(({ endedAtMs }) => endedAtMs ?? [])
    return {
      name,
      person,
      isOwn: same.some(({ isOwn }) => isOwn),
      sessionCount: sumOf(own, ({ sessionCount }) => sessionCount),
      lastActiveAt: toInstant(endsMs.length > 0 ? Math.max(...endsMs) : null),
    }
  }).sort((a, b) => compareNames(a.person, b.person) || compareNames(a.name, b.name))
}

export function explainTextElsewhere(index: Index, machineId: string | null): string {
  const { machine } = machineNamer(index)(machineId)
  return `The text of this session is on ${machine ?? 'another machine'}. Only its figures are synced, so ask there.`
}
