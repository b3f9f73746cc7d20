import { describeRoundsLeftOut, formatEnds, formatRateGap, MEASURES } from '@tidemark/contract/compare-words'
import type { FairView, MeasureEffect } from '@tidemark/contract/fair'
import { countOf } from '@tidemark/contract/format'
import type { ReactNode } from 'react'

import { Card } from '../../../components/card.tsx'
import { FigureLink } from '../../../components/figure-link.tsx'
import { EmptyState } from '../../../components/states.tsx'
import { IntervalBar, reachOf } from '../interval-bar.tsx'
import { Footnote } from '../notes.tsx'
import { useAgentFilter } from '../use-compare.ts'
import { VERDICT_COLORS, VerdictLabel } from './verdict-label.tsx'

const TITLE = 'The 20 calls after a round'
const ROW = 'grid gap-x-12 md:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]'
const FIGURES = 'w-22 shrink-0'

export function EffectsCard({ fair }: { fair: FairView }): ReactNode {
  const widest = reachOf(
    fair.measures.map(({ effectPer100 }) => effectPer100),
    1,
  )
  const reach = Math.ceil(widest)
  return (
    <Card
      title={TITLE}
      note="The change across a round, less the change in other sessions at the same point of their work. The three intervals hold together with 95% confidence."
      actions={<JudgedLink fair={fair} />}
    >
      <ul>
        {fair.measures.map((effect) => (
          <EffectRow key={effect.measure} effect={effect} reach={reach} />
        ))}
      </ul>
      <div aria-hidden className={`${ROW} border-t pt-1 text-xs text-muted`}>
        <div className="flex gap-4 md:col-start-2">
          <div className="grid grow grid-cols-[1fr_auto_1fr] gap-y-1">
            <span>{reach} fewer</span>
            <span>As expected</span>
            <span className="text-right">{reach} more</span>
          </div>
          <span className={`${FIGURES} text-right`}>per 100 calls</span>
        </div>
      </div>
      <RoundsLeftOut {...fair.leftOut} />
    </Card>
  )
}

function EffectRow({ effect, reach }: { effect: MeasureEffect; reach: number }): ReactNode {
  const { measure, verdict, effectPer100, sentence, restsOnFewEvents } = effect
  return (
    <li className={`${ROW} items-center border-t`}>
      <div className="pt-3 pb-1 md:pb-3">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="font-semibold">{MEASURES[measure].label}</h3>
          <VerdictLabel {...effect} />
        </div>
        <p className="mt-1 text-muted">{sentence}</p>
      </div>
      {effectPer100 && (
        <div className="flex items-center gap-4 self-stretch">
          <IntervalBar
            interval={effectPer100}
            reach={reach}
            className={`h-auto min-h-14 self-stretch ${VERDICT_COLORS[verdict]}`}
            isHollow={restsOnFewEvents}
            isLarge
          />
          <div className={`${FIGURES} text-right tabular-nums`}>
            <div className="text-xl font-semibold">{formatRateGap(effectPer100.value)}</div>
            <div className="text-xs whitespace-nowrap text-muted">
              {formatEnds(effectPer100, formatRateGap)}
            </div>
          </div>
        </div>
      )}
    </li>
  )
}

/** Stands in for the plot until there is a verdict. */
export function WaitingCard({ fair }: { fair: FairView | undefined }): ReactNode {
  return (
    <Card title={TITLE} actions={fair && fair.roundCount > 0 && <JudgedLink fair={fair} />}>
      <EmptyState title={fair?.measures[0]?.sentence ?? 'No round to judge yet'} height={160}>
        Errors, file revisits and commits after each round will be set against other long sessions at the same
        point of their work. With only a few rounds, any difference could be chance.
      </EmptyState>
      {fair && <RoundsLeftOut {...fair.leftOut} />}
    </Card>
  )
}

function JudgedLink({ fair: { agent, roundCount, sessionCount } }: { fair: FairView }): ReactNode {
  return (
    <FigureLink to="/sessions" search={{ ...useAgentFilter(agent), judged: 'all' }}>
      {countOf(roundCount, 'round')} in {countOf(sessionCount, 'session')}
    </FigureLink>
  )
}

function RoundsLeftOut(leftOut: FairView['leftOut']): ReactNode {
  const sentence = describeRoundsLeftOut(leftOut)
  return sentence && <Footnote>{sentence}</Footnote>
}
