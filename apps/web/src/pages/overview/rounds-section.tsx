import { Link, useNavigate } from '@tanstack/react-router'
import type { DayRow, Overview } from '@tidemark/contract/pages/overview'
import { TRIGGERS, type Trigger } from '@tidemark/contract/v1/enums'
import { countOf, formatCount, formatShare } from '@tidemark/contract/words/format'
import { totalOf } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'
import { COLORS } from '../../charts/chart-style.ts'
import { DailyBars } from '../../charts/daily-bars.tsx'
import { Card } from '../../components/card.tsx'
import { Figure, MoneyFigure } from '../../components/figure.tsx'
import { CountLink, FigureLink } from '../../components/figure-link.tsx'
import { Swatch } from '../../components/legend.tsx'
import { Stat } from '../../components/stat.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { TRIGGER_LABELS } from '../../components/trigger-mark.tsx'
import { filterOfDay, useOverview } from './queries.ts'

const HEIGHT = 272
const TRIGGER_COLORS: Record<Trigger, string> = {
  auto: COLORS.round,
  manual: COLORS.roundSoft,
  unknown: COLORS.rest,
}

export function RoundsSection(): ReactNode {
  const query = useOverview()
  return (
    <Card title="Compactions by day" actions={query.data && <TriggerKey {...query.data} />}>
      <Loaded query={query} what="the compactions" height={HEIGHT}>
        {(overview) => (overview.roundCount === 0 ? <NoRounds {...overview} /> : <Rounds {...overview} />)}
      </Loaded>
    </Card>
  )
}

const triggersOf = (overview: Overview): Trigger[] =>
  TRIGGERS.filter((trigger) => overview[`${trigger}RoundCount`] > 0)

function TriggerKey(overview: Overview): ReactNode {
  return triggersOf(overview).map((trigger) => (
    <span key={trigger} className="text-xs text-muted">
      <Swatch color={TRIGGER_COLORS[trigger]} />{' '}
      <FigureLink to="/rounds" search={{ trigger }}>
        {formatCount(overview[`${trigger}RoundCount`])} {TRIGGER_LABELS[trigger].toLowerCase()}
      </FigureLink>
    </span>
  ))
}

function NoRounds({ noRoundsSentence }: Overview): ReactNode {
  return (
    <EmptyState title={noRoundsSentence} height={HEIGHT}>
      When a conversation fills the context window, or you ask for it, the agent swaps it for a summary.
    </EmptyState>
  )
}

function Rounds(overview: Overview): ReactNode {
  const navigate = useNavigate()
  const { days, roundCount, bill, billShare, messages, unlistedMessageCount } = overview
  const whose = useFacets().data?.isPooled ? 'the' : 'your'
  const triggers = triggersOf(overview)
  return (
    <>
      <dl className="mb-4 grid grid-cols-3 gap-x-4">
        <Stat label="Compactions" note="Conversation swapped for a summary">
          <CountLink to="/rounds" count={roundCount} />
        </Stat>
        <Stat label="They cost" note={billShare !== null && `~${formatShare(billShare)} of ${whose} spend`}>
          <FigureLink to="/rounds" search={{ sort: 'bill' }}>
            <MoneyFigure money={bill} reason="they are unpriced or not recorded" />
          </FigureLink>
        </Stat>
        <Stat
          label="They dropped"
          note={
            <>
              of {whose} messages
              {unlistedMessageCount > 0 && `, and perhaps ${formatCount(unlistedMessageCount)} more`}.{' '}
              <Link to="/memory" className="link whitespace-nowrap">
                Keep them
              </Link>
            </>
          }
        >
          <FigureLink to="/facts" search={{ kind: 'instruction', fate: 'dropped', maxGeneration: 1 }}>
            <Figure
              value={totalOf(messages) === 0 ? null : messages.dropped}
              unit="count"
              isEstimated
              reason="no summary could be checked"
            />
          </FigureLink>
        </Stat>
      </dl>
      <DailyBars
        label="Compactions by day and trigger"
        days={days.filter((day) => triggers.some((trigger) => day[`${trigger}RoundCount`] > 0))}
        span={days}
        series={triggers.map((trigger) => ({
          label: TRIGGER_LABELS[trigger],
          color: TRIGGER_COLORS[trigger],
          value: (day: DayRow) => day[`${trigger}RoundCount`],
          text: (day: DayRow) => countOf(day[`${trigger}RoundCount`], 'compaction'),
        }))}
        isStacked
        isWhole
        formatTick={formatCount}
        height={208}
        onOpen={(day) => void navigate({ to: '/rounds', search: filterOfDay(days, day) })}
      />
    </>
  )
}
