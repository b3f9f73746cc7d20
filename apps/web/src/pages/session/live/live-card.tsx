import { formatTokens } from '@tidemark/contract/format'
import type { LiveAdvice } from '@tidemark/contract/live-advice'
import type { ListedSession } from '@tidemark/contract/sessions'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { Figure } from '../../../components/figure.tsx'
import { FigureLink } from '../../../components/figure-link.tsx'
import { Stat } from '../../../components/stat.tsx'
import { Loaded } from '../../../components/states.tsx'
import { NO_FILTER } from '../../../url/filter.ts'
import { Action, RESTS_ON, untilCeiling, useAdvice } from './advice.tsx'

export function LiveCard({ session }: { session: ListedSession }): ReactNode {
  return session.isLive && session.lastContextTokens !== null && <AdviceCard session={session} />
}

function AdviceCard({ session }: { session: ListedSession }): ReactNode {
  return (
    <Card title="Right now">
      <Loaded query={useAdvice(session)} what="the advice" height={116}>
        {(advice) => (
          <div className="grid gap-6 lg:grid-cols-2 lg:gap-12">
            <div>
              <p className="text-xl">
                <Action advice={advice} session={session} />
              </p>
              <p className="mt-1">{advice.reason}</p>
              <p className="mt-2 text-xs text-muted">
                <b className="font-semibold">{RESTS_ON[advice.restsOn]}.</b> {advice.basis}
              </p>
            </div>
            <div>
              <Figures advice={advice} agent={session.agent} />
              <Gauge {...advice} />
            </div>
          </div>
        )}
      </Loaded>
    </Card>
  )
}

function Figures({ advice, agent }: { advice: LiveAdvice; agent: string }): ReactNode {
  const { requestsLeft, paceTokens, kneeTokens, kneeNote, unknown } = advice
  return (
    <dl className="grid grid-cols-2 gap-6">
      <Stat
        label={`Requests ${untilCeiling(advice)}`}
        note={paceTokens === null ? unknown.paceTokens : `At ${formatTokens(paceTokens)} tokens a request`}
      >
        <Figure value={requestsLeft} unit="count" isEstimated reason={unknown.requestsLeft} />
      </Stat>
      <Stat
        label="Where sessions like this slip"
        note={
          <FigureLink to="/compare" search={{ ...NO_FILTER, agent, view: 'knee' }}>
            {kneeNote}
          </FigureLink>
        }
      >
        <Figure value={kneeTokens} unit="tokens" isEstimated reason={unknown.kneeTokens} />
      </Stat>
    </dl>
  )
}

/** The context on its way to the ceiling. The stretch past the warning point is tinted. */
function Gauge({ contextTokens, warnAtTokens, ceiling }: LiveAdvice): ReactNode {
  if (contextTokens === null || warnAtTokens === null || ceiling === null) return null
  const place = (tokens: number): string => `${Math.min(100, (100 * tokens) / ceiling.tokens)}%`
  return (
    <div className="mt-4">
      <div aria-hidden className="relative h-2 rounded-xs bg-line">
        <div
          className="absolute inset-y-0 right-0 rounded-r-xs bg-round/30"
          style={{ left: place(warnAtTokens) }}
        />
        <div className="absolute inset-y-0 rounded-xs bg-context" style={{ width: place(contextTokens) }} />
        <div className="absolute -inset-y-1 w-0.5 bg-ink" style={{ left: place(warnAtTokens) }} />
      </div>
      <p className="mt-2 flex flex-wrap justify-between gap-x-4 text-xs text-muted">
        <span>{formatTokens(contextTokens)} in context</span>
        <span>
          warning at {formatTokens(warnAtTokens)}, {ceiling.isWindow ? 'full' : 'round'} at ~
          {formatTokens(ceiling.tokens)}
        </span>
      </p>
    </div>
  )
}
