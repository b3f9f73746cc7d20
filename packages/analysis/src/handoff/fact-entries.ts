/** The facts that are worth handing on. */
import {
  type Fact,
  type FactKind,
  importanceOf,
  type Knowledge,
  pickVaried,
  plain,
  shorten,
} from '../facts/index.ts'
import { type Entry, quoted, type Section } from './entry.ts'

const MAX_CANDIDATES = 80
const MIN_PRIORITY = 0.2
const MAX_FACT_CHARS = 420
/** What was said at the very start, and may since have been overturned, weighs this much of what was said last. */
const OLDEST_WEIGHT = 0.45

const SECTIONS: Partial<Record<FactKind, Section>> = {
  instruction: 'instructions',
  decision: 'decisions',
  reason: 'decisions',
  rejected: 'decisions',
  aside: 'decisions',
  'failed-attempt': 'failures',
  error: 'failures',
  task: 'tasks',
}

export type Ranked = { fact: Fact; priority: number }

const isUnsolved = ({ kind, settledBy }: Fact): boolean => kind === 'failed-attempt' && settledBy === null

function priorityOf(fact: Fact, { lane, positionOf }: Knowledge): number {
  if (fact.kind === 'task' && fact.source === 'tool') return fact.settledBy ? 0 : 1.1
  // A rule does not age.
  if (fact.role === 'standing') return fact.importance * (fact.text.length > MAX_FACT_CHARS / 2 ? 0.8 : 1.1)
  const lateness = positionOf(fact.repeats.at(-1) ?? fact.item) / lane.entries.length
  // What has been tried is worth knowing even once something else has worked.
  const weight =
    fact.kind === 'failed-attempt'
      ? Math.max(importanceOf(fact, fact.settledBy !== null), 0.4)
      : importanceOf(fact, fact.settledBy !== null)
  return weight * (OLDEST_WEIGHT + (1 - OLDEST_WEIGHT) * lateness ** 2)
}

/** The most needed first, without near repeats. */
export function rankFacts(knowledge: Knowledge, facts: Fact[]): Ranked[] {
  const ranked = facts
    .filter(({ kind }) => kind in SECTIONS)
    .map((fact) => ({ fact, priority: priorityOf(fact, knowledge) }))
    .filter(({ fact, priority }) => priority >= MIN_PRIORITY || isUnsolved(fact))
    .sort((a, b) => b.priority - a.priority)
  // Entries of a task list are often alike, and each is wanted.
  const isListed = ({ fact }: Ranked): boolean => fact.kind === 'task' && fact.source === 'tool'
  const varied = new Set(
    pickVaried(
      ranked.filter((entry) => !isListed(entry)),
      MAX_CANDIDATES,
    ),
  )
  return ranked.filter((entry) => isListed(entry) || varied.has(entry))
}

function prefixOf({ source, settledBy }: Fact, section: Section): string {
  if (source === 'user') return section === 'decisions' ? 'The user chose: ' : ''
  // Only a task list records when its entries are done.
  if (source === 'agent') return section === 'tasks' ? '(Mentioned, and may be done since) ' : ''
  return settledBy ? '(Earlier) ' : ''
}

function toEntry({ fact, priority }: Ranked): Entry {
  const { kind, role, source, item } = fact
  const section = role === 'standing' ? 'instructions' : (SECTIONS[kind] ?? 'decisions')
  const text = shorten(plain(fact.text), MAX_FACT_CHARS)
  return {
    section,
    text: prefixOf(fact, section) + (source === 'user' ? quoted(text) : text),
    priority,
    item,
  }
}

/** Without those that an entry of `shown`, which is sure of its place, already quotes. */
export function factEntries(knowledge: Knowledge, shown: Entry[]): Entry[] {
  const sure = shown.filter(({ priority }) => priority >= 1)
  const isShown = ({ item, repeats, source, role, text }: Fact): boolean =>
    role === 'goal' ||
    sure.some(
      (entry) =>
        (entry.item === item || repeats.some((repeat) => repeat === entry.item)) &&
        (source === 'tool'
          ? item.kind === 'result'
          : role === 'request' || entry.text.includes(text.split(' … ').at(-1) ?? text)),
    )
  const facts = knowledge.facts.filter((fact) => !isShown(fact))
  const order = new Map(facts.map((fact, index) => [fact, index]))
  return rankFacts(knowledge, facts)
    .sort((a, b) => (order.get(a.fact) ?? 0) - (order.get(b.fact) ?? 0))
    .map(toEntry)
}
