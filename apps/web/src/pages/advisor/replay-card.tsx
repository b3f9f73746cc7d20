import { Link } from '@tanstack/react-router'
import type { ReplayedAdvice } from '@tidemark/contract/pages/advisor'
import type { LaneView, SessionView } from '@tidemark/contract/pages/session'
import type { Backtest } from '@tidemark/contract/v1/commands'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Loaded } from '../../components/states.tsx'
import { AdviceKey, AdviceMarks } from '../session/chart/advice-marks.tsx'
import { RequestAxis, TokenAxis } from '../session/chart/axes.tsx'
import { LimitLines } from '../session/chart/limit-lines.tsx'
import { RoundTrack } from '../session/chart/round-track.tsx'
import { Sawtooth } from '../session/chart/sawtooth.tsx'
import { peakOf, topOfAxis, xScale, yScale } from '../session/chart/scales.ts'
import { wholeRange } from '../session/chart/zoom.ts'
import { SESSION_ROUTE, sessionPath } from '../session/route.tsx'
import { useWidth } from '../session/use-width.ts'
import { useBacktest, useTrial } from './queries.ts'

const PLOT_HEIGHT_PX = 200

type Replayed = Backtest['sessions'][number]

function Plot({ lane, advice }: { lane: LaneView; advice: ReplayedAdvice['items'] }): ReactNode {
  const [ref, widthPx] = useWidth()
  const x = xScale(wholeRange(lane.contextTokens.length), widthPx)
  const y = yScale(topOfAxis(peakOf(lane.contextTokens), lane.limits), PLOT_HEIGHT_PX)
  return (
    <div ref={ref} className="ml-10 text-xs tabular-nums select-none">
      <div className="pointer-events-none">
        <RoundTrack lane={lane} x={x} openRound={undefined} />
      </div>
      <div className="relative" style={{ height: y.heightPx }}>
        <TokenAxis x={x} y={y} />
        <svg aria-hidden className="absolute size-full">
          <Sawtooth lane={lane} x={x} y={y} />
          <LimitLines limits={lane.limits} x={x} y={y} />
        </svg>
        <AdviceMarks advice={advice} x={x} y={y} />
      </div>
      <RequestAxis x={x} />
    </div>
  )
}

function Replay({ session }: { session: Replayed }): ReactNode {
  const path = sessionPath(session)
  const replay = useApi<ReplayedAdvice>(`${path}/backtest`, useTrial())
  return (
    <Loaded query={useApi<SessionView>(path)} what="the session" height={280}>
      {({ lanes: [lane] }) => (
        <Loaded query={replay} what="the replay" height={280}>
          {({ items }) => (
            <>
              {lane && <Plot lane={lane} advice={items} />}
              <div className="mt-2 sm:ml-10">
                <AdviceKey advice={items} />
              </div>
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  )
}

/** The session with the most automatic compactions, with the advice that it would have had. */
export function ReplayCard(): ReactNode {
  const [query, trial] = [useBacktest(), useTrial()]
  const session = query.data?.sessions[0]
  return (
    <Card
      title="What it would have said"
      note={
        query.data && `${query.data.headline}${session ? ' This is one session’s context, in tokens.' : ''}`
      }
      actions={
        session && (
          <Link
            to={SESSION_ROUTE}
            params={{ agent: session.agent, sessionId: session.sessionId }}
            search={{ ...trial, advice: 'shown' }}
            className="link"
          >
            Open the session
          </Link>
        )
      }
    >
      <Loaded query={query} what="the backtest" height={280}>
        {() => session && <Replay session={session} />}
      </Loaded>
    </Card>
  )
}
