import type { WindowReport } from '@tidemark/contract/pages/window'
import { formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Explain } from '../../components/explain.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { SourceList } from './source-list.tsx'

export function SourcesSection({ sources, carry }: WindowReport): ReactNode {
  return (
    <>
      <p className="text-muted">
        Sending {formatTokens(carry.sentTokens)} tokens of context cost{' '}
        <MoneyFigure money={carry.spend} reason="no request has a price" />. <Explain topic="attribution" />
      </p>
      <div>
        <SourceList rows={sources} />
      </div>
    </>
  )
}
