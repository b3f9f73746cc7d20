/** `GET /api/internal/overview` with `FlooredFilter`. */
import { z } from 'zod'
import { Count, Period } from '../v1/common.ts'
import { Filter } from '../v1/filter.ts'
import { CountParam, Day, Money } from './common.ts'
import { Tally } from './memory.ts'
import { ListedSession } from './sessions.ts'

const DEFAULT_SIZE_FLOOR_BYTES = 50_000

export const FlooredFilter = Filter.extend({ minBytes: CountParam.default(DEFAULT_SIZE_FLOOR_BYTES) })
export type FlooredFilter = z.infer<typeof FlooredFilter>

const Group = z.object({ sessionCount: Count, medianBytes: z.number().nullable() })

export const DayRow = z.object({
  day: Day,
  /** The dates that select it. A filter's own time can cut its first or last day. */
  filter: z.object({ since: z.string(), until: z.string() }),
  autoRoundCount: Count,
  manualRoundCount: Count,
  unknownRoundCount: Count,
  spend: Money,
  bill: Money,
})
export type DayRow = z.infer<typeof DayRow>

export const Overview = z.object({
  headline: z.string(),
  period: Period,
  /** The floor applies to the session figures. Rounds and money cover every session in the filter. */
  minBytes: Count,
  sessionCount: Count,
  belowFloorCount: Count,
  /** Automated sessions, which are left out of the session figures and the live sessions. */
  automatedCount: Count,
  /** Sessions with a round of their own in the main lane, within the filter. */
  compacted: Group,
  neverCompacted: Group,
  /** The rest of `sessionCount`: their format leaves no trace of a round. */
  roundsUnknown: Group,
  /** The sentence to show when no session in the filter has a round. */
  noRoundsSentence: z.string(),
  roundCount: Count,
  autoRoundCount: Count,
  manualRoundCount: Count,
  unknownRoundCount: Count,
  /** The user's messages, each at its first round, as on the Memory page. */
  messages: Tally,
  /** Those that did not stay word for word, beside a summary that cannot be read. */
  unlistedMessageCount: Count,
  spend: Money,
  bill: Money,
  billShare: z.number().nullable(),
  /** Only the days on which something happened. */
  days: z.array(DayRow),
  live: z.array(ListedSession),
})
export type Overview = z.infer<typeof Overview>
