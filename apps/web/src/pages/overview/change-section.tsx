import { Link } from '@tanstack/react-router'
import type { Saving } from '@tidemark/contract/pages/savings'
import type { Changes } from '@tidemark/contract/pages/window'
import { LEAST_SAVING } from '@tidemark/contract/words/cost'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'

const HEIGHT_PX = 272

function Change({ id, title, evidence, remedy, paste, saving, page, section }: Saving): ReactNode {
  const path: string = `/${page}`
  return (
    <div className="grid gap-2">
      <h3 className="text-xl font-semibold text-balance">{title}</h3>
      <p>
        It would have saved{' '}
        <b className="font-semibold">
          <MoneyFigure money={saving} />
        </b>
        . {evidence}
      </p>
      <p className="text-muted">{remedy}</p>
      {id === 'threshold' && paste && (
        <div className="text-xs">
          <Command command={paste} />
        </div>
      )}
      <Link to={path} hash={section} className="link w-fit">
        See the evidence
      </Link>
    </div>
  )
}

function NoChange({ caveat, carry }: Changes): ReactNode {
  if (carry.pendingSessionCount > 0)
    return <EmptyState title="Still analysing your sessions" height={HEIGHT_PX} />
  return (
    <EmptyState
      title={
        carry.spend.usd === null || (caveat && carry.sentTokens === 0)
          ? 'Nothing to go by'
          : 'Nothing worth changing'
      }
      height={HEIGHT_PX}
    >
      {caveat ?? `No safe change would have saved ${LEAST_SAVING}.`}
    </EmptyState>
  )
}

export function ChangeSection(): ReactNode {
  const query = useReport<Changes>('changes')
  return (
    <Card title="What to change">
      <Loaded query={query} what="the change" height={HEIGHT_PX}>
        {(changes) => (changes.savings[0] ? <Change {...changes.savings[0]} /> : <NoChange {...changes} />)}
      </Loaded>
    </Card>
  )
}
