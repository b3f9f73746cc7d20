import { useQuery } from '@tanstack/react-query'
import type { ReplayedAdvice } from '@tidemark/contract/advisor'
import { countOf, formatCount } from '@tidemark/contract/format'
import type { LaneView, SessionView } from '@tidemark/contract/session'
import type { ReactNode } from 'react'
import { apiQuery } from '../../../api/use-api.ts'
import { Card } from '../../../components/card.tsx'
import { EmptyState } from '../../../components/states.tsx'
import { useTrial } from '../../advisor/use-advisor.ts'
import { LaneList } from '../lanes/lane-list.tsx'
import { MAIN_LANE, useLaneName } from '../lanes/lane-name.ts'
import type { LaneRound } from '../rounds/lane-round.ts'
import { useSessionPath, useSessionSearch, ViewLink } from '../route.tsx'
import { atEntry } from '../search.ts'
import { AdviceKey } from './advice-marks.tsx'
import { ChartKey } from './chart-key.tsx'
import { ContextChart } from './context-chart.tsx'
import { useZoom, type Zoom } from './use-zoom.ts'
import { canNarrow } from './zoom.ts'
import { ZoomButtons } from './zoom-buttons.tsx'

type ContextCardProps = { view: SessionView; lane: LaneView; openRound: LaneRound | undefined }

export function ContextCard({ view, lane, openRound }: ContextCardProps): ReactNode {
  const { lanes, agentName, clientVersion } = view
  const zoom = useZoom(lane.lane, lane.contextTokens.length)
  const nameOf = useLaneName(lanes)
  const hasSubagents = lanes.some((other) => other.lane !== MAIN_LANE)
  const hasRequests = zoom.requestCount > 0
  const canAdvise = hasRequests && lane.lane === MAIN_LANE
  const isAdviceShown = useSessionSearch().advice === 'shown' && canAdvise
  const trial = useTrial()
  const isOnTrial = isAdviceShown && Object.values(trial).some((value) => value !== undefined)
  const replay = useQuery({
    ...apiQuery<ReplayedAdvice>(`${useSessionPath()}/backtest`, trial),
    enabled: isAdviceShown,
  })
  const advice = isAdviceShown ? replay.data?.items : undefined
  return (
    <Card
      className="group/chart"
      title="Context per request, in tokens"
      note={[
        hasSubagents && nameOf(lane.lane),
        hasRequests && describeRange(zoom),
        isOnTrial && 'Advice with trial settings',
        lane.model,
        `${agentName} ${clientVersion ?? ''}`,
      ]
        .filter(Boolean)
        .join(' · ')}
      actions={
        <>
          {lane.lane !== MAIN_LANE && lanes[0]?.lane === MAIN_LANE && (
            <ViewLink change={{ lane: MAIN_LANE }}>Back to the main lane</ViewLink>
          )}
          {canAdvise && (
            <ViewLink change={{ advice: isAdviceShown ? undefined : 'shown' }}>
              {isAdviceShown ? 'Hide' : 'Replay'} the advisor
            </ViewLink>
          )}
          {(zoom.isZoomed || canNarrow(zoom.range)) && <ZoomButtons zoom={zoom} />}
          <ViewLink change={atEntry(lane.lane, 0)} className="control">
            Transcript
          </ViewLink>
        </>
      }
    >
      {hasRequests ? (
        <>
          <ContextChart key={lane.lane} lane={lane} zoom={zoom} openRound={openRound} advice={advice} />
          <ChartKey lane={lane}>{advice && <AdviceKey advice={advice} />}</ChartKey>
        </>
      ) : (
        <EmptyState title="No context to draw">This lane has no request with recorded usage.</EmptyState>
      )}
      {hasSubagents && <LaneList lanes={lanes} charted={lane} zoom={zoom} />}
    </Card>
  )
}

function describeRange({ range, requestCount, isZoomed }: Zoom): string {
  if (!isZoomed) return countOf(requestCount, 'request')
  const [first, last] = [Math.round(range.from) + 1, Math.round(range.to)].map(formatCount)
  return `Requests ${first} to ${last} of ${formatCount(requestCount)}`
}
