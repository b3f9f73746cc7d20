import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { OwnCohorts } from '@tidemark/contract/pages/compare'
import { parseCohortFilter } from '@tidemark/contract/words/cohort-filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { apiQuery, useFacets } from '../../../api/use-api.ts'
import { COLORS } from '../../../charts/chart-style.ts'
import { Card } from '../../../components/card.tsx'
import { CountLink, FigureLink } from '../../../components/figure-link.tsx'
import { FoldedCard } from '../../../components/fold.tsx'
import { Loaded } from '../../../components/states.tsx'
import { useFilter } from '../../../url/filter.ts'
import type { SessionsSearch } from '../../sessions/search.ts'
import { CompareFrame } from '../compare-frame.tsx'
import { SessionsLeftOut } from '../notes.tsx'
import { SidesTable } from '../sides-table.tsx'
import { CohortEditor } from './cohort-editor.tsx'
import { GapTables } from './gap-tables.tsx'

const SIDES = ['first', 'second'] as const

const COHORTS = {
  first: {
    name: 'cohort',
    label: 'Cohort A',
    color: COLORS.context,
    whenEmpty: 'Choose at least one filter',
  },
  second: { name: 'against', label: 'Cohort B', color: COLORS.rest, whenEmpty: 'Every session outside A' },
} as const

export function CohortsView(): ReactNode {
  const { cohort, against } = useSearch({ from: '/compare' })
  const facets = useFacets()
  const query = useQuery({
    ...apiQuery<OwnCohorts>('compare/cohorts', { ...useFilter(), cohort, against }),
    enabled: cohort !== undefined,
    placeholderData: keepPreviousData,
  })
  const found = cohort === undefined ? undefined : query.data
  const searchOf = (side: SessionsSearch['side']): SessionsSearch => ({
    comparable: true,
    cohort,
    against,
    side,
  })
  const failure = query.isError ? 'These cohorts could not be compared.' : undefined
  return (
    // The frame is not given this view's request: a refusal would take away the controls that can mend it.
    <CompareFrame
      title="Your cohorts"
      query={facets}
      headline={
        cohort === undefined ? 'Compare any two groups of your sessions.' : (found?.headline ?? failure)
      }
      period={found?.period}
    >
      <Card title="Your cohorts">
        {SIDES.map((side) => (
          <CohortEditor key={side} {...COHORTS[side]}>
            {found && (
              <FigureLink to="/sessions" search={searchOf(side)}>
                {countOf(found[side].sessionCount, 'session')}, {formatCount(found[side].compactedCount)}{' '}
                compacted
              </FigureLink>
            )}
          </CohortEditor>
        ))}
        {cohort === undefined && <Examples />}
        {found && found.overlapCount > 0 && (
          <p className="mt-4 text-xs text-muted">
            Matching both filters, and so counted in neither cohort:{' '}
            <CountLink
              to="/sessions"
              search={searchOf('overlap')}
              count={found.overlapCount}
              noun="session"
            />
            .
          </p>
        )}
      </Card>
      {cohort !== undefined && (
        <Loaded query={query} what="the cohorts" height={400}>
          {(loaded) => <CohortCards found={loaded} searchOf={searchOf} />}
        </Loaded>
      )}
    </CompareFrame>
  )
}

function Examples(): ReactNode {
  const [model, otherModel] = (useFacets().data?.models ?? []).map(({ model }) => `model:${model}`)
  const examples = [
    { label: 'The last 30 days against before', cohort: 'since:30d' },
    { label: 'Debugging against building', cohort: 'type:debugging', against: 'type:building' },
    ...(otherModel ? [{ label: 'Your two most used models', cohort: model, against: otherModel }] : []),
  ]
  return (
    <div className="flex flex-wrap items-center gap-x-4 mt-4 gap-y-2 border-t pt-4">
      <span className="text-muted">Changed a habit? Give A the first day of the new one. Or try:</span>
      {examples.map(({ label, ...search }) => (
        <FigureLink key={label} to="/compare" search={{ view: 'cohorts', ...search }}>
          {label}
        </FigureLink>
      ))}
    </div>
  )
}

type CohortCardsProps = { found: OwnCohorts; searchOf: (side: SessionsSearch['side']) => SessionsSearch }

function CohortCards({ found, searchOf }: CohortCardsProps): ReactNode {
  if (SIDES.some((side) => found[side].sessionCount === 0)) return null
  const sides = SIDES.map((side) => ({ ...found[side], ...COHORTS[side], search: searchOf(side) }))
  const isByType = SIDES.some((side) => parseCohortFilter(found[side].filter ?? '')?.type)
  return (
    <>
      <SidesTable
        sides={sides}
        gaps={found.gaps}
        caution={isByType ? 'Types differ in outcomes by definition.' : 'A gap does not show its cause.'}
      />
      <FoldedCard title="Every gap, with its interval">
        <GapTables found={found} />
        <SessionsLeftOut {...found.leftOut} />
      </FoldedCard>
    </>
  )
}
