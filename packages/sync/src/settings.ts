import type { UserPrices } from '@tidemark/analysis/cost/prices'
import type { ProjectNames } from '@tidemark/analysis/sessions'

/** Plain values only, since they cross to the indexer's thread. */
export type SyncSettings = {
  url: string
  /** From the config. Without it, a machine keeps the host name that it joined under. */
  machineName: string | undefined
  exclude: string[]
  projectNames: ProjectNames
  userPrices: UserPrices
}
