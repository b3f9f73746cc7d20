/** The readings of plans' limits as they were recorded, and what is left now. */
import { groupBy } from '@tidemark/analysis/lists'
import type { Headroom } from '@tidemark/contract/pages/plan'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { LimitRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { queryOpenWindows, queryReadingPage } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { parseFilter, toScope } from '../scope.ts'
import { explainNulls } from '../unknown.ts'

/** How far ahead the clock of a machine that shares its transcripts may be. */
const CLOCK_SLACK_MS = 300_000

export function exportLimits(context: Context, query: Filter & Paging): Page<LimitRow> {
  const page = queryReadingPage(context.store, toScope(context, query), query)
  const items = page.items.map(({ agent, atMs, windowMinutes, usedPercent, resetsAtMs, ...reading }) => {
    const row = {
      agent,
      at: new Date(atMs).toISOString(),
      windowMinutes,
      usedPercent,
      resetsAt: toInstant(resetsAtMs),
      isHit: reading.isHit === 1,
      plan: reading.plan,
      // A refusal with no window may be for one model, or for a cap on spending.
      limit: reading.limitId ?? (reading.isHit && windowMinutes === null ? null : 'general'),
    }
    const unknown = explainNulls(row, {
      windowMinutes: 'The record does not say how long the window is.',
      resetsAt: 'The record does not say when the window resets.',
      plan: 'The record does not name the plan.',
      limit: 'The limit that refused the request is not known.',
    })
    return { ...row, estimated: [], unknown }
  })
  return { ...page, items }
}

/** A plan is the account's and this is about now, so of the filters only the agent applies. */
export function headroom(context: Context, { agent }: Filter): Headroom {
  const nowMs = context.nowMs()
  const open = queryOpenWindows(context.store, parseFilter({ agent }, nowMs), nowMs, nowMs + CLOCK_SLACK_MS)
  const plans = Array.from(
    groupBy(open, (window) => window.agent),
    ([own, windows]) => {
      // A window that the latest reading leaves out is an earlier plan's, or another account's.
      const seenAtMs = Math.max(...windows.map(({ lastAtMs }) => lastAtMs))
      const latest = windows.filter(({ lastAtMs }) => lastAtMs === seenAtMs)
      return {
        agent: own,
        agentName: readerFor(own).name,
        seenAtMs,
        windows: latest.map(({ windowMinutes, usedPercent, resetsAtMs }) => ({
          windowMinutes,
          usedPercent,
          resetsAtMs,
        })),
      }
    },
  )
  return { plans }
}
