/** What the user set out to do, and what they asked for along the way. */
import { type Knowledge, ownWords, plain, shorten } from '../facts/index.ts'
import { type Entry, quoted } from './entry.ts'
import { LATEST_TURN_COUNT } from './latest-entries.ts'
import { splitTurns } from './turns.ts'

const MAX_GOAL_CHARS = 600
const MAX_REQUEST_CHARS = 160
const MIN_REQUEST_CHARS = 30
const REQUEST_COUNT = 8

export function goalEntries({ facts, items }: Knowledge): Entry[] {
  // An opening request with a veto in it is filed as a decision.
  const goal =
    facts.find(({ role }) => role === 'goal') ??
    facts.find(({ source, item }) => source === 'user' && item.kind === 'prompt')
  if (!goal) return []
  const rules = new Set(facts.filter(({ role }) => role === 'standing').map(({ item }) => item))
  const turns = splitTurns(items)
  const start = turns.findIndex((turn) => turn.items.includes(goal.item))
  // A goal such as "Fix this:" needs what follows it.
  const text = goal.item.text?.slice(goal.span?.start) ?? goal.text
  const requests = turns
    .slice(start + 1, -LATEST_TURN_COUNT)
    .flatMap(({ items: [item] }) =>
      item && !rules.has(item) ? { item, words: plain(ownWords(item.text ?? '')) } : [],
    )
    .filter(({ item, words }) => item.kind === 'prompt' && words.length >= MIN_REQUEST_CHARS)
    // An interrupted request is often sent again, with more in it.
    .filter(({ words }, index, all) => !all[index + 1]?.words.startsWith(words.slice(0, -1)))
    .slice(-REQUEST_COUNT)
  return [
    { section: 'goal', text: quoted(shorten(plain(text), MAX_GOAL_CHARS)), priority: 1.55, item: goal.item },
    ...requests.map(
      ({ item, words }, index): Entry => ({
        section: 'goal',
        text: `Then: ${quoted(shorten(words, MAX_REQUEST_CHARS))}`,
        priority: 0.7 - 0.04 * (requests.length - 1 - index),
        item,
      }),
    ),
  ]
}
