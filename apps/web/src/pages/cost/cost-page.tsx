import { Navigate, useLocation } from '@tanstack/react-router'
import { REBUILD_CAUSES } from '@tidemark/contract/v1/enums'
import type { ReactNode } from 'react'
import { FoldedCard } from '../../components/fold.tsx'
import { EmptyPanel, Loaded } from '../../components/states.tsx'
import { asChoice } from '../../url/params.ts'
import { CostFrame } from './cost-frame.tsx'
import { CostliestRoundsSection } from './costliest-rounds-section.tsx'
import { PartsCard } from './parts-card.tsx'
import { PaybackStats } from './payback-stats.tsx'
import { RebuildsView } from './rebuilds-view.tsx'
import { VIEWS } from './search.ts'
import { SpendView } from './spend-view.tsx'
import { UsageWindowsView } from './usage-windows-view.tsx'
import { useCost, useCostSearch, useHeadlines } from './use-cost.ts'
import { WhatIfView } from './what-if-view.tsx'

function CompactionsView(): ReactNode {
  const query = useCost()
  return (
    <CostFrame query={query} headline={useHeadlines()?.compactions}>
      <Loaded query={query} what="the cost of compactions" height={300}>
        {(cost) =>
          cost.total.roundCount === 0 ? (
            <EmptyPanel title="No compaction to price" />
          ) : (
            <>
              <PartsCard total={cost.total} />
              <CostliestRoundsSection />
              <FoldedCard title="Did they pay back?">
                <PaybackStats {...cost} />
              </FoldedCard>
            </>
          )
        }
      </Loaded>
    </CostFrame>
  )
}

const COMPONENTS = {
  compactions: CompactionsView,
  spend: SpendView,
  'what-if': WhatIfView,
  'usage-windows': UsageWindowsView,
}

export function CostPage(): ReactNode {
  const { view } = useCostSearch()
  // A link from another page names a section. Here that is a view or a cause, which has to outlast a change of filter.
  const { hash } = useLocation()
  const linked = { view: asChoice(hash, VIEWS), cause: asChoice(hash, REBUILD_CAUSES) }
  if (linked.view ?? linked.cause) return <Navigate to="/cost" search={linked} replace />
  const View = view ? COMPONENTS[view] : RebuildsView
  return <View />
}
