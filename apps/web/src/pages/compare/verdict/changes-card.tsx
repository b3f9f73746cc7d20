import type { Compare } from '@tidemark/contract/pages/compare'
import type { FairView } from '@tidemark/contract/pages/fair'
import { describePublicChange, isClear } from '@tidemark/contract/words/change'
import { countJudged, MEASURE_NAMES } from '@tidemark/contract/words/compare'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { FigureLink } from '../../../components/figure-link.tsx'
import { IntervalBar, reachOf } from '../intervals.tsx'
import { useAgentFilter } from '../search.ts'

const ROW = 'grid gap-x-6 md:grid-cols-[12.5rem_minmax(0,2fr)_minmax(0,1fr)]'

/** The user's own change for each measure, and the public one where theirs could not be judged. */
export function ChangesCard({ compare: { fair, publicRound } }: { compare: Compare }): ReactNode {
  const [leading] = fair
  const rows = (leading?.measures ?? publicRound.changes).map(({ measure }) => {
    const own = leading?.measures.find((effect) => effect.measure === measure)
    const inPublic = own?.perRound
      ? undefined
      : publicRound.changes.find((change) => change.measure === measure)
    return { measure, own, inPublic, drawn: inPublic ?? own }
  })
  const reach = Math.ceil(
    reachOf(
      rows.map(({ drawn }) => drawn?.perRound ?? null),
      1,
    ),
  )
  return (
    <Card
      title="The 20 tool calls after a compaction"
      actions={leading?.isJudged && <JudgedLink fair={leading} />}
    >
      <ul className="-mt-2">
        {rows.map(({ measure, own, inPublic, drawn }) => (
          <li key={measure} className={`${ROW} items-center border-t py-1`}>
            <span className="text-muted">{MEASURE_NAMES[measure].label}</span>
            <p>
              {own?.sentence}
              {inPublic && <span className="block text-muted">{describePublicChange(inPublic)}</span>}
            </p>
            {drawn?.perRound && (
              <div className="flex">
                <IntervalBar
                  interval={drawn.perRound}
                  reach={reach}
                  className={isClear(drawn) && !inPublic ? 'text-round' : 'text-muted'}
                  isHollow={inPublic !== undefined}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
      <div aria-hidden className={`${ROW} border-t pt-1 text-xs text-muted`}>
        <div className="grid grid-cols-[1fr_auto_1fr] md:col-start-3">
          <span>{reach} fewer</span>
          <span>per compaction</span>
          <span className="text-right">{reach} more</span>
        </div>
      </div>
      {rows.some(({ inPublic }) => inPublic) && (
        <p className="mt-2 text-xs text-muted">
          Hollow dots: {countOf(publicRound.roundCount, `public ${publicRound.agentName} compaction`)}, no
          fair sample.
        </p>
      )}
    </Card>
  )
}

function JudgedLink({ fair }: { fair: FairView }): ReactNode {
  return (
    <FigureLink to="/sessions" search={{ ...useAgentFilter(fair.agent), judged: 'all' }}>
      {countJudged(fair)}
    </FigureLink>
  )
}
