import { countOf, formatTokens } from '@tidemark/contract/format'
import type { SessionParams } from '@tidemark/contract/session'
import type { ReactNode } from 'react'
import { Hinted } from '../../../components/figure.tsx'
import { Loaded } from '../../../components/states.tsx'
import { Action, RESTS_ON, untilCeiling, useAdvice } from './advice.tsx'

/** The advice in two lines, for a list of live sessions. */
export function AdviceLine({ session }: { session: SessionParams }): ReactNode {
  return (
    <div className="mt-2 text-xs text-muted">
      <Loaded query={useAdvice(session)} what="the advice" height={48}>
        {(advice) => (
          <div className="rounded-md bg-wash p-2">
            <p className="flex flex-wrap justify-between gap-x-4">
              <Action advice={advice} session={session} />
              <Hinted hint={`${advice.reason} ${advice.basis}`}>{RESTS_ON[advice.restsOn]}</Hinted>
            </p>
            <p>
              {advice.requestsLeft === null
                ? advice.unknown.requestsLeft
                : `~${countOf(advice.requestsLeft, 'request')} ${untilCeiling(advice)}.`}
              {advice.kneeTokens !== null &&
                ` Sessions like it slip from ~${formatTokens(advice.kneeTokens)}.`}
            </p>
          </div>
        )}
      </Loaded>
    </div>
  )
}
