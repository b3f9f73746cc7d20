import type { ReplayedAdvice } from '@tidemark/contract/pages/advisor'
import type { LaneView, SessionView } from '@tidemark/contract/pages/session'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { Fold } from '../../../components/fold.tsx'
import { EmptyState } from '../../../components/states.tsx'
import { isOnTrial, useTrial } from '../../advisor/queries.ts'
import { LaneList } from '../lanes/lane-list.tsx'
import { MAIN_LANE, useLaneName } from '../lanes/lane-name.ts'
import type { LaneRound } from '../rounds/listed-rounds.ts'
import { useSessionPart, useSessionSearch, ViewLink } from '../route.tsx'
import { atEntry } from '../search.ts'
import { SourceTrack } from '../window/source-track.tsx'
import { AdviceKey } from './advice-marks.tsx'
import { ChartKey } from './chart-key.tsx'
import { ContextChart } from './context-chart.tsx'
import { useZoom, type Zoom } from './use-zoom.ts'
import { canNarrow, wholeRange } from './zoom.ts'
import { ZoomButtons } from './zoom-buttons.tsx'

type ContextCardProps = { view: SessionView; lane: LaneView; openRound: LaneRound | undefined }

export function ContextCard({ view, lane, openRound }: ContextCardProps): ReactNode {
  const { lanes, agentName, clientVersion } = view
  const zoom = useZoom(lane.lane, lane.contextTokens.length)
  const nameOf = useLaneName(lanes)
  const subagentCount = lanes.filter((other) => other.lane !== MAIN_LANE).length
  const hasRequests = zoom.requestCount > 0
  const hasText = !view.elsewhere
  const canAdvise = hasText && hasRequests && lane.lane === MAIN_LANE
  const isAdviceShown = useSessionSearch().advice === 'shown' && canAdvise
  const trial = useTrial()
  const replay = useSessionPart<ReplayedAdvice>('backtest', trial, isAdviceShown)
  const advice = isAdviceShown ? replay.data?.items : undefined
  return (
    <Card
      className="group/chart"
      title="Context per request, in tokens"
      note={[
        lane.lane !== MAIN_LANE && nameOf(lane.lane),
        hasRequests && describeRange(zoom),
        isAdviceShown && isOnTrial(trial) && 'Advice with trial settings',
        lane.model,
        `${agentName} ${clientVersion ?? ''}`,
      ]
        .filter(Boolean)
        .join(' · ')}
      actions={
        <>
          {lane.lane !== MAIN_LANE && lanes[0]?.lane === MAIN_LANE && (
            <ViewLink change={{ lane: MAIN_LANE }}>Back to the conversation</ViewLink>
          )}
          {canAdvise && (
            <ViewLink change={{ advice: isAdviceShown ? undefined : 'shown' }}>
              {isAdviceShown ? 'Hide' : 'Replay'} the advisor
            </ViewLink>
          )}
          {(zoom.isZoomed || canNarrow(zoom.range)) && <ZoomButtons zoom={zoom} />}
          {hasText && (
            <ViewLink change={atEntry(lane.lane, 0)} className="control">
              Transcript
            </ViewLink>
          )}
        </>
      }
    >
      {hasRequests ? (
        <>
          <ContextChart key={lane.lane} lane={lane} zoom={zoom} openRound={openRound} advice={advice} />
          <ChartKey lane={lane}>{advice && <AdviceKey advice={advice} />}</ChartKey>
        </>
      ) : (
        <EmptyState title="No context to draw">No request here has recorded usage.</EmptyState>
      )}
      <div className="-mb-2 flex flex-wrap gap-x-6 text-xs *:min-w-0 *:open:basis-full">
        {hasText && hasRequests && (
          <Fold title="What filled the context">
            <SourceTrack lane={lane} zoom={zoom} />
          </Fold>
        )}
        {subagentCount > 0 && (
          <Fold title={countOf(subagentCount, 'subagent')}>
            <LaneList lanes={lanes} charted={lane} zoom={zoom} />
          </Fold>
        )}
        {hasRequests && (
          <Fold title="About this chart">
            <p className="pb-2 text-muted">
              {lane.limits.thresholdTokens !== null && 'Where auto-compaction fires: '}
              {lane.limits.basis} {canNarrow(wholeRange(zoom.requestCount)) && 'Drag to zoom. '}
              {hasText && 'Click to read the transcript there.'}
            </p>
          </Fold>
        )}
      </div>
    </Card>
  )
}

function describeRange({ range, requestCount, isZoomed }: Zoom): string {
  if (!isZoomed) return countOf(requestCount, 'request')
  const [first, last] = [Math.round(range.from) + 1, Math.round(range.to)].map(formatCount)
  return `Requests ${first} to ${last} of ${formatCount(requestCount)}`
}
