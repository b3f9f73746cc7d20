/** One session by itself, before it is compared with the sessions that share its records. */
import type { SessionMetadata } from '@tidemark/transcripts/events'
import { addToGroup, groupBy } from '../lists.ts'
import { interleave } from './interleave.ts'
import { type ItemKey, itemKey } from './item-keys.ts'
import { placeLateRequests } from './late-requests.ts'
import { sessionMetadata } from './metadata.ts'
import type { Item, RequestSighting, RoundSighting, SessionRows, Transcript } from './rows.ts'
import { foldByKey, mergeCopies, mergeRounds } from './sightings.ts'

/** Requests and rounds give a lane its order. Items follow the step that precedes them in their file. */
export type Step = RequestSighting | RoundSighting

type HeldItem = { item: Item; transcript: Transcript }

type SeenItems = { byKey: Map<ItemKey, HeldItem>; byOwnKey: Map<number, HeldItem> }

export type LaneOutline = {
  steps: Step[]
  /** By the key of the step that they follow; those before any step are under ''. */
  itemsAfter: Map<string, HeldItem[]>
}

export type Outline = {
  sessionId: string
  metadata: SessionMetadata
  requests: Map<string, RequestSighting>
  rounds: Map<string, RoundSighting>
  timesMs: Map<string, number | null>
  lanes: Map<string, LaneOutline>
  holdsItem: (key: ItemKey) => boolean
}

export function stepKey(step: Step): string {
  return 'requestKey' in step ? step.requestKey : `round ${step.recordId}`
}

export function isGone({ item, transcript }: HeldItem): boolean {
  return item.isGone || transcript.isGone
}

type Strand = { lane: string; transcript: Transcript; steps: Step[]; items: Item[]; isRelayed: boolean }

/** A strand is one lane as one transcript has it. A lane's own file comes before a relayed copy. */
function strandsOf(transcripts: Transcript[], isStep: (step: Step) => boolean): Strand[] {
  const strands = transcripts.flatMap((transcript) => {
    const steps = groupBy(
      [...transcript.requests, ...transcript.rounds].filter(isStep).sort((a, b) => a.seq - b.seq),
      ({ lane }) => lane,
    )
    const items = groupBy(transcript.items, ({ lane }) => lane)
    return Array.from(new Set([...steps.keys(), ...items.keys()]), (lane) => {
      const laneSteps = steps.get(lane) ?? []
      const isRelayed = laneSteps.some((step) => 'isRelayed' in step && step.isRelayed)
      return { lane, transcript, steps: laneSteps, items: items.get(lane) ?? [], isRelayed }
    })
  })
  return strands.sort((a, b) => Number(a.isRelayed) - Number(b.isRelayed))
}

/** Within one transcript, two items that have keys of their own are the same only if all their keys are. */
function findCopy({ byKey, byOwnKey }: SeenItems, { item, transcript }: HeldItem): HeldItem | undefined {
  const copy = item.ownKey === undefined ? undefined : byOwnKey.get(item.ownKey)
  if (copy && copy.transcript !== transcript) return copy
  const namesake = byKey.get(itemKey(item))
  return namesake?.transcript === transcript && namesake.item.ownKey !== item.ownKey ? undefined : namesake
}

function addStrand(lane: LaneOutline, { steps, items, transcript }: Strand, seenItems: SeenItems): void {
  lane.steps = interleave(lane.steps, steps, stepKey)
  let passed = 0
  for (const item of items) {
    while ((steps[passed]?.seq ?? Infinity) < item.seq) passed++
    const held = { item, transcript }
    const seen = findCopy(seenItems, held)
    if (seen) {
      // The first copy gives the place, and one that is still on disk the text.
      if (isGone(seen) && !isGone(held) && seen.item.lane === item.lane) Object.assign(seen, held)
      continue
    }
    seenItems.byKey.set(itemKey(item), held)
    if (item.ownKey !== undefined) seenItems.byOwnKey.set(item.ownKey, held)
    const step = steps[passed - 1]
    addToGroup(lane.itemsAfter, step ? stepKey(step) : '', held)
  }
}

export function outlineSession({ sessionId, transcripts: recorded }: SessionRows): Outline {
  const summarisingKeys = new Set(
    recorded.flatMap(({ rounds }) => rounds.flatMap(({ summarisingKey }) => summarisingKey ?? [])),
  )
  const transcripts = recorded.map((transcript) => placeLateRequests(transcript, summarisingKeys))
  const sightings = transcripts.flatMap((transcript) => transcript.requests)
  const firstHand = sightings.sort((a, b) => Number(a.isRelayed) - Number(b.isRelayed))
  const requests = foldByKey(firstHand, stepKey, mergeCopies)
  for (const key of summarisingKeys) {
    const call = requests.get(key)
    if (call) requests.set(key, { ...call, purpose: 'summarising' })
  }
  const rounds = foldByKey(
    transcripts.flatMap((transcript) => transcript.rounds),
    stepKey,
    mergeRounds,
  )

  // A request is a step only where it shows the context's size, and only in the lane of its first sighting.
  const isStep = (step: Step): boolean =>
    'requestKey' in step
      ? step.purpose === 'ordinary' &&
        !summarisingKeys.has(step.requestKey) &&
        step.contextTokens !== null &&
        requests.get(step.requestKey)?.lane === step.lane
      : rounds.get(stepKey(step))?.lane === step.lane
  const lanes = new Map<string, LaneOutline>()
  const seenItems: SeenItems = { byKey: new Map(), byOwnKey: new Map() }
  for (const strand of strandsOf(transcripts, isStep)) {
    const lane = lanes.get(strand.lane) ?? { steps: [], itemsAfter: new Map() }
    lanes.set(strand.lane, lane)
    addStrand(lane, strand, seenItems)
  }
  const timesMs = new Map<string, number | null>()
  for (const steps of [requests, rounds]) steps.forEach(({ atMs }, key) => timesMs.set(key, atMs))
  const metadata = sessionMetadata(transcripts)
  const holdsItem = (key: ItemKey): boolean =>
    seenItems.byKey.has(key) || transcripts.some(({ elsewhere }) => elsewhere?.holdsItem(key))
  return { sessionId, metadata, requests, rounds, timesMs, lanes, holdsItem }
}
