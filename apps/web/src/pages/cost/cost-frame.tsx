import type { ComponentProps, ReactNode } from 'react'
import { Explain } from '../../components/explain.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { ViewTabs } from '../../components/view-tabs.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { PlanNote, usePlanUnit } from './plan-unit.tsx'
import type { CostSearch, View } from './search.ts'
import { useCost, useCostSearch } from './use-cost.ts'

const TABS: { view: View | undefined; label: string }[] = [
  { view: undefined, label: 'Rebuilds' },
  { view: 'compactions', label: 'Compactions' },
  { view: 'spend', label: 'Spend' },
  { view: 'what-if', label: 'What if' },
  { view: 'usage-windows', label: 'Usage windows' },
]

const UNITS = [
  { value: undefined, label: 'Dollars', note: 'at list price' },
  { value: 'tokens', label: 'Tokens', note: 'in tokens, cached or not' },
  { value: 'share', label: 'Share of usage', note: 'as a share of your usage' },
  { value: 'plan', label: 'Plan', note: <PlanNote /> },
] as const

type CostFrameProps = Pick<ComponentProps<typeof ReportPage>, 'query' | 'headline' | 'children'>

/** What every view of the Cost page shares: the header, the views and the unit. */
export function CostFrame({ query, headline, children }: CostFrameProps): ReactNode {
  const { view, unit } = useCostSearch()
  const changeSearch = useChangeSearch<CostSearch & { agent: string; person: string }>()
  const plan = usePlanUnit().data?.unit
  // A plan is one agent's and one person's, so choosing it leaves the others out.
  const choose = (chosen: CostSearch['unit']): void =>
    changeSearch({
      unit: chosen,
      ...(chosen === 'plan' &&
        plan?.coversFilter === false && { agent: plan.agent, ...(plan.person && { person: plan.person }) }),
    })
  const note = UNITS.find(({ value }) => value === unit)?.note
  return (
    <ReportPage title="Cost" query={query} headline={headline} period={useCost().data?.period} sample={note}>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-4">
        <ViewTabs
          tabs={TABS}
          current={view}
          linkTo={(tab) => ({ to: '/cost', search: { view: tab, unit } })}
        />
        <div className="flex items-center gap-1">
          <Segmented
            label="Unit"
            options={UNITS.filter(({ value }) => value !== 'plan' || plan)}
            value={unit === 'plan' && !plan?.coversFilter ? undefined : unit}
            onChange={choose}
          />
          <Explain topic={unit === 'plan' ? 'percent-of-plan' : 'tokens-and-share-of-usage'} />
        </div>
      </div>
      {children}
    </ReportPage>
  )
}
