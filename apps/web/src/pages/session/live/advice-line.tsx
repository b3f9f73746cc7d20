import type { SessionParams } from '@tidemark/contract/pages/common'
import type { ReactNode } from 'react'
import { Loaded } from '../../../components/states.tsx'
import { describeRoom, useAdvice, Verdict } from './advice.tsx'

/** The advice in two lines, for a list of live sessions. */
export function AdviceLine({ session }: { session: SessionParams }): ReactNode {
  return (
    <div className="mt-2 text-xs text-muted">
      <Loaded query={useAdvice(session)} what="the advice" height={48}>
        {(advice) => (
          <div className="rounded-md bg-wash p-2">
            <Verdict advice={advice} />
            <p>
              {advice.isDue && `${advice.reason} `}
              {describeRoom(advice)}
            </p>
          </div>
        )}
      </Loaded>
    </div>
  )
}
