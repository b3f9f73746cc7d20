/** The step in hand. */
import { hasFailed, type Knowledge, passagesOf, plain, shorten } from '../facts/index.ts'
import type { JudgedUse } from '../outcomes/index.ts'
import type { LaneItem } from '../sessions/index.ts'
import { type Entry, quoted } from './entry.ts'
import { keepEnds, lastActionOf, proseOf, repliesOf, splitTurns, type Turn } from './turns.ts'

const MAX_STEP_CHARS = 400
const MAX_CALL_CHARS = 110
const MAX_RESULT_CHARS = 260
const TRAIL_STEP_COUNT = 7

const next = (text: string, priority = 1.5, item: LaneItem | null = null): Entry => ({
  section: 'next',
  text,
  priority,
  item,
})

function describeUse(use: JudgedUse, { folder, failures }: Knowledge): string {
  const { name, path, text } = use.call
  const target = path?.replaceAll('\\', '/').replace(`${folder}/`, '') ?? text ?? ''
  const call = `${name} \`${shorten(plain(target).replaceAll('`', "'"), MAX_CALL_CHARS)}\``
  const error = failures.findLast((failure) => failure.use === use)?.error
  if (hasFailed(use)) return `${call} failed${error ? `: ${shorten(plain(error), MAX_RESULT_CHARS)}` : ''}`
  return use.checks.length > 0 ? `${call} passed` : call
}

/** The turn's last edits and commands in order, each with what the agent said it was for. */
function trailEntries(turn: Turn, knowledge: Knowledge): Entry[] {
  const uses = new Map(knowledge.uses.map((use) => [use.call, use]))
  const steps: { said: LaneItem | null; use: JudgedUse }[] = []
  let said: LaneItem | null = null
  for (const item of turn.items) {
    const use = item.tool === 'edit' || item.tool === 'shell' ? uses.get(item) : undefined
    if (item.kind === 'reply') said = item
    if (!use) continue
    const isSameFile = said === null && item.path !== null && steps.at(-1)?.use.call.path === item.path
    if (!isSameFile) steps.push({ said, use })
    said = null
  }
  return steps.slice(-TRAIL_STEP_COUNT).map(({ said, use }, index, { length }) => {
    const purpose = said ? `${quoted(keepEnds(proseOf(said), MAX_RESULT_CHARS))} → ` : ''
    const entry = next(purpose + describeUse(use, knowledge), 1.2 - 0.07 * (length - 1 - index), use.result)
    return { ...entry, section: 'steps' }
  })
}

export function nextEntries(knowledge: Knowledge): Entry[] {
  const turn = splitTurns(knowledge.items).at(-1)
  const last = turn && lastActionOf(turn)
  if (!turn || !last) return turn ? [next("Answer the user's last message, above.")] : []
  if (last.kind === 'reply') {
    const closing = passagesOf(last.text ?? '').at(-1)?.text
    return closing?.endsWith('?')
      ? [next(`The agent is waiting for an answer to: ${quoted(shorten(closing, MAX_STEP_CHARS))}`)]
      : [next('The agent had finished its turn. Take up any open task, or wait for the user.')]
  }
  const reply = repliesOf(turn).at(-1)
  const said = reply ? ` The agent had last said: ${quoted(keepEnds(proseOf(reply), MAX_STEP_CHARS))}` : ''
  return [...trailEntries(turn, knowledge), next(`Carry on with the user's last message.${said}`)]
}
