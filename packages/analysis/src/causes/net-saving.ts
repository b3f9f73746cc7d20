/** What giving up a habit would have saved in one session, less what the change costs. */
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import { sumOf } from '../lists.ts'
import type { Balances } from './carry-table.ts'
import type { WasteKind } from './case.ts'

/** Nobody knows beforehand which files will not be needed again, and a subagent's report stays. */
const DELEGATED_SHARE = 0.5

/** The change's own cost can fall outside the filters, so `within` takes its share of the whole session's net. */
export function netSavingUsd(
  habit: WasteKind,
  within: Balances,
  whole: Balances,
  standingTokens: number,
  requestCount: number,
): number {
  const keptUsd = within.accounts[habit].floorUsd
  if (keptUsd <= 0) return 0
  const { floorUsd, count } = whole.accounts[habit]
  const startUsd = standingTokens * whole.freshUsdPerToken
  const requestUsd = sumOf(CONTEXT_SOURCES, (source) => whole.accounts[source].floorUsd) / (requestCount || 1)
  const netUsd = {
    'never-left': floorUsd * DELEGATED_SHARE - startUsd,
    rereads: floorUsd,
    'whole-files': floorUsd - count * requestUsd,
    'many-tasks': floorUsd - count * startUsd,
  }[habit]
  return Math.max(0, netUsd) * (keptUsd / floorUsd)
}
