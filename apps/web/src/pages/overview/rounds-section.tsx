import { useNavigate } from '@tanstack/react-router'
import type { Trigger } from '@tidemark/contract/common'
import { countOf, formatCount } from '@tidemark/contract/format'
import type { DayRow, Overview } from '@tidemark/contract/overview'
import type { ReactNode } from 'react'
import { COLORS } from '../../charts/chart-style.ts'
import { DailyBars } from '../../charts/daily-bars.tsx'
import { Swatch } from '../../charts/legend.tsx'
import { Card } from '../../components/card.tsx'
import { Figure } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Stat } from '../../components/stat.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { TRIGGER_LABELS, TRIGGERS } from '../../components/trigger-mark.tsx'
import { filterOfDay, useOverview } from './use-overview.ts'

const HEIGHT = 272
const TRIGGER_COLORS: Record<Trigger, string> = {
  auto: COLORS.round,
  manual: COLORS.roundSoft,
  unknown: COLORS.rest,
}

export function RoundsSection(): ReactNode {
  const query = useOverview()
  return (
    <Card
      title="Rounds by day"
      actions={
        Boolean(query.data?.roundCount) && (
          <span className="text-xs text-muted pointer-coarse:hidden">Click a day, or drag to zoom</span>
        )
      }
    >
      <Loaded query={query} what="the rounds" height={HEIGHT}>
        {(overview) => (overview.roundCount === 0 ? <NoRounds {...overview} /> : <Rounds {...overview} />)}
      </Loaded>
    </Card>
  )
}

function NoRounds({ noRoundsSentence }: Overview): ReactNode {
  return (
    <EmptyState title={noRoundsSentence} height={HEIGHT}>
      Rounds appear here when a context fills up, or when you run <code>/compact</code>.
    </EmptyState>
  )
}

function Rounds(overview: Overview): ReactNode {
  const navigate = useNavigate()
  const { days, typicalRound } = overview
  const triggers = TRIGGERS.filter((trigger) => trigger !== 'unknown' || overview.unknownRoundCount > 0)
  return (
    <>
      <dl className="mb-4 flex flex-wrap gap-x-6 gap-y-2 sm:gap-x-12">
        <Stat label="Rounds">
          <FigureLink to="/rounds">{formatCount(overview.roundCount)}</FigureLink>
        </Stat>
        {triggers.map((trigger) => (
          <Stat
            key={trigger}
            label={
              <>
                <Swatch color={TRIGGER_COLORS[trigger]} /> {TRIGGER_LABELS[trigger]}
              </>
            }
          >
            <FigureLink to="/rounds" search={{ trigger }}>
              {formatCount(overview[`${trigger}RoundCount`])}
            </FigureLink>
          </Stat>
        ))}
        {typicalRound && (
          <Stat label="Median context, before and after">
            <FigureLink to="/rounds">
              <Figure value={typicalRound.contextBeforeTokens} unit="tokens" /> to{' '}
              <Figure value={typicalRound.contextAfterTokens} unit="tokens" />
            </FigureLink>{' '}
            <span className="text-xs font-normal text-muted">tokens</span>
          </Stat>
        )}
      </dl>
      <DailyBars
        label="Rounds by day and trigger"
        days={days.filter((day) => triggers.some((trigger) => day[`${trigger}RoundCount`] > 0))}
        span={days}
        series={triggers.map((trigger) => ({
          label: TRIGGER_LABELS[trigger],
          color: TRIGGER_COLORS[trigger],
          value: (day: DayRow) => day[`${trigger}RoundCount`],
          text: (day: DayRow) => countOf(day[`${trigger}RoundCount`], 'round'),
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
