import type { WatchedSession } from '@tidemark/contract/pages/advisor'
import type { ListedSession } from '@tidemark/contract/pages/sessions'
import { formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { Fold } from '../../../components/fold.tsx'
import { Loaded } from '../../../components/states.tsx'
import { ChoicePrices } from '../cost/choice-prices.tsx'
import { describeRoom, Reason, useAdvice, Verdict } from './advice.tsx'

export function LiveCard({ session }: { session: ListedSession }): ReactNode {
  return session.isLive && session.lastContextTokens !== null && <AdviceCard session={session} />
}

function AdviceCard({ session }: { session: ListedSession }): ReactNode {
  return (
    <Card title="Right now">
      <Loaded query={useAdvice(session)} what="the advice" height={52}>
        {(advice) => (
          <div className="grid items-center gap-4 lg:grid-cols-2 lg:gap-12">
            <div>
              <p className="text-xl">
                <Verdict advice={advice} />
              </p>
              <p className="mt-1">
                <Reason advice={advice} />
              </p>
            </div>
            <Gauge advice={advice} />
          </div>
        )}
      </Loaded>
      <Fold title="What each choice would cost" className="mt-2 -mb-2">
        <ChoicePrices />
      </Fold>
    </Card>
  )
}

/** A bar of how near the context is to its limit. */
function Gauge({ advice }: { advice: WatchedSession }): ReactNode {
  const { contextTokens, ceilingTokens } = advice
  return (
    <div className="grid gap-2">
      {contextTokens !== null && ceilingTokens !== null && (
        <div aria-hidden className="h-2 rounded-xs bg-line">
          <div
            className="h-full rounded-xs bg-context"
            style={{ width: `${Math.min(100, (100 * contextTokens) / ceilingTokens)}%` }}
          />
        </div>
      )}
      <p className="flex flex-wrap justify-between gap-x-4 text-xs text-muted">
        {contextTokens !== null && <span>{formatTokens(contextTokens)} in context</span>}
        <span>{describeRoom(advice)}</span>
      </p>
    </div>
  )
}
