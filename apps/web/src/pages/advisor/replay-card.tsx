import { Link, useSearch } from '@tanstack/react-router'
import type { Backtest, ReplayedAdvice } from '@tidemark/contract/advisor'
import { countOf, formatCount } from '@tidemark/contract/format'
import type { LaneView, SessionView } from '@tidemark/contract/session'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Select } from '../../components/select.tsx'
import { Loaded } from '../../components/states.tsx'
import { useSessionTitle } from '../../privacy/privacy.ts'
import { useChangeSearch } from '../../url/filter.ts'
import { AdviceKey, AdviceMarks } from '../session/chart/advice-marks.tsx'
import { RequestAxis, TokenAxis } from '../session/chart/axes.tsx'
import { LimitLines } from '../session/chart/limit-lines.tsx'
import { RoundTrack } from '../session/chart/round-track.tsx'
import { Sawtooth } from '../session/chart/sawtooth.tsx'
import { peakOf, topOfAxis, xScale, yScale } from '../session/chart/scales.ts'
import { wholeRange } from '../session/chart/zoom.ts'
import { SESSION_ROUTE, sessionPath } from '../session/route.tsx'
import { useWidth } from '../session/use-width.ts'
import type { AdvisorSearch } from './search.ts'
import { useBacktest, useTrial } from './use-advisor.ts'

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

function describeReplay({ autoRoundCount, precededRoundCount }: Replayed): string {
  const preceded = ` A suggestion preceded ${formatCount(precededRoundCount)} of ${countOf(autoRoundCount, 'automatic round')}.`
  return `Context per request, in tokens.${autoRoundCount > 0 ? preceded : ''}`
}

export function ReplayCard(): ReactNode {
  const sessions = useBacktest().data?.sessions ?? []
  const { session: chosenId } = useSearch({ from: '/advisor' })
  const changeSearch = useChangeSearch<AdvisorSearch>()
  const trial = useTrial()
  const titleOf = useSessionTitle()
  const session = sessions.find(({ sessionId }) => sessionId === chosenId) ?? sessions[0]
  if (!session) return null
  const { agent, sessionId } = session
  return (
    <Card
      title="One session, replayed"
      note={describeReplay(session)}
      actions={
        <>
          <Link
            to={SESSION_ROUTE}
            params={{ agent, sessionId }}
            search={{ ...trial, advice: 'shown' }}
            className="link"
          >
            Open the session
          </Link>
          <Select
            label="Session"
            options={sessions.map((each) => ({ value: each.sessionId, label: titleOf(each) }))}
            value={sessionId}
            onChange={(value) => changeSearch({ session: value })}
          />
        </>
      }
    >
      <Replay session={session} />
    </Card>
  )
}
