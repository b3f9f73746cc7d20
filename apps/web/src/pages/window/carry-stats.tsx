import { countOf, formatCount, formatTokens } from '@tidemark/contract/format'
import type { Carry } from '@tidemark/contract/window'
import type { ReactNode } from 'react'
import { Explain } from '../../components/explain.tsx'
import { Figure, MoneyFigure } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Stat } from '../../components/stat.tsx'

/** Typed loosely, since the routes' types are made from the pages that use this. */
export const WINDOW_PATH: string = '/window'

export function CarrySpendStat({ carry }: { carry: Carry }): ReactNode {
  return (
    <Stat
      label={
        <>
          Carry spend <Explain topic="carry" />
        </>
      }
      note={`To send ${formatTokens(carry.sentTokens)} tokens of context`}
    >
      <FigureLink to={WINDOW_PATH} hash="causes">
        <MoneyFigure money={carry.spend} reason="no request has a price" />
      </FigureLink>
    </Stat>
  )
}

export function RereadRateStat({ carry }: { carry: Carry }): ReactNode {
  return (
    <Stat
      label={
        <>
          Duplicate reads <Explain topic="duplicate-reads" />
        </>
      }
      note={`${formatCount(carry.rereadCount)} of ${countOf(carry.readCount, 'file read')}`}
    >
      <FigureLink to={WINDOW_PATH} hash={carry.rereadCount > 0 ? 'rereads' : 'causes'}>
        <Figure value={carry.rereadRate} unit="share" reason="no file read is recorded" />
      </FigureLink>
    </Stat>
  )
}
