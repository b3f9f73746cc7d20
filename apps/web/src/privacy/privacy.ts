/** The switch for sharing a screen. Private text is replaced, so none of it is left in the page. */

import type { Facets } from '@tidemark/contract/pages/status'
import { NOT_RECORDED } from '@tidemark/contract/v1/enums'
import { projectName } from '@tidemark/contract/words/format'
import { GROUPING_WORDS, groupHeader } from '@tidemark/contract/words/spend'
import { useFacets } from '../api/use-api.ts'
import { readStored, writeStored } from '../storage.ts'
import { createStore, useStore } from '../store.ts'

const STORAGE_KEY = 'tidemark.private'

const privacy = createStore(readSaved())
window.addEventListener('storage', () => privacy.set(readSaved()))

function readSaved(): boolean {
  return readStored('localStorage', STORAGE_KEY) === 'true'
}

export function setPrivate(isPrivate: boolean): void {
  privacy.set(isPrivate)
  writeStored('localStorage', STORAGE_KEY, String(isPrivate))
}

export function useIsPrivate(): boolean {
  return useStore(privacy)
}

/** For attributes and other places that need a string; elsewhere use `<Private>`. */
export function useMask(): (text: string, standIn?: string) => string {
  const isPrivate = useIsPrivate()
  return (text, standIn = 'Hidden') => (isPrivate ? standIn : text)
}

export type Titled = { sessionId: string; title: string | null; isHere?: boolean; machine?: string | null }

const RANDOM_UUID = /^[\da-f]{8}-[\da-f]{4}-4/i

/** Eight characters that tell sessions apart. Any id but a random UUID may start with the time, so its end is taken. */
export function shortId(sessionId: string): string {
  return RANDOM_UUID.test(sessionId) ? sessionId.slice(0, 8) : sessionId.slice(-8)
}

/** A session's title, or a part of its id when it has none or titles are hidden. Another machine's never has one. */
export function useSessionTitle(): (session: Titled) => string {
  const isPrivate = useIsPrivate()
  return ({ sessionId, title, isHere, machine }) => {
    const untitled = `Session ${shortId(sessionId)}`
    if (isPrivate) return untitled
    return isHere === false && machine ? `${untitled} on ${machine}` : title || untitled
  }
}

/** A machine's or a person's name. Hidden ones are numbered, so that they can still be told apart. */
export function usePersonalName(): (kind: 'machine' | 'person', name: string) => string {
  const isPrivate = useIsPrivate()
  const { machines = [], people = [] } = useFacets().data ?? {}
  return (kind, name) => {
    if (name === NOT_RECORDED) return GROUPING_WORDS[kind].none
    if (!isPrivate) return name
    const index = (kind === 'machine' ? machines : people).indexOf(name)
    return index < 0 ? `Hidden ${kind}` : `${groupHeader(kind)} ${index + 1}`
  }
}

type Projects = Facets['projects']

const placesByList = new WeakMap<Projects, Map<string, number>>()

/** Each project's place in the list, by its id and by each of its folders. */
function placesIn(projects: Projects): Map<string, number> {
  const places =
    placesByList.get(projects) ??
    new Map([
      ...projects.flatMap(({ folders }, place) => folders.map((folder) => [folder, place] as const)),
      ...projects.map(({ project }, place) => [project, place] as const),
    ])
  placesByList.set(projects, places)
  return places
}

/** A project's label, from its id or any of its folders. Hidden projects are numbered, so that they can still be told apart. */
export function useProjectName(): (project: string | null) => string {
  const isPrivate = useIsPrivate()
  const projects = useFacets().data?.projects ?? []
  return (project) => {
    if (project === null) return 'No project'
    const index = placesIn(projects).get(project) ?? -1
    if (!isPrivate) return projects[index]?.label ?? projectName(project)
    return index < 0 ? 'Hidden project' : `Project ${index + 1}`
  }
}
