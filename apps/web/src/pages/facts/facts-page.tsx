import { useSearch } from '@tanstack/react-router'
import type { QuotedList } from '@tidemark/contract/pages/memory'
import { FACT_KINDS } from '@tidemark/contract/v1/enums'
import { countOf } from '@tidemark/contract/words/format'
import { KIND_NAMES } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Explain } from '../../components/explain.tsx'
import { useListLimit } from '../../components/list-end.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { optionsWithAny, Select } from '../../components/select.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { shortId } from '../../privacy/privacy.ts'
import { FATE_LABELS, SHOWN_FATES } from '../../quotations/fate-marks.tsx'
import { QuotationList } from '../../quotations/quotation.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { useBinding } from '../../url/filter.ts'
import { TextElsewhere } from '../memory/text-elsewhere.tsx'
import type { FactsSearch } from './search.ts'

const FATE_OPTIONS = optionsWithAny('All', SHOWN_FATES, (fate) => FATE_LABELS[fate])
const KIND_OPTIONS = optionsWithAny('Every kind', FACT_KINDS, (kind) => KIND_NAMES[kind][1])

function describeRange(name: string, least: number | undefined, most: number | undefined): string | false {
  if (most === undefined) return least !== undefined && `${name} ${least} or more`
  return (least ?? 1) === most ? `${name} ${most}` : `${name} ${least ?? 1} to ${most}`
}

function describeSelection({ session, roundNumber, minGeneration, maxGeneration }: FactsSearch): string {
  const parts = [
    'Listed once per compaction, the latest first',
    session && `session ${shortId(session)}`,
    roundNumber && `round ${roundNumber}`,
    describeRange('times summarised:', minGeneration, maxGeneration),
  ]
  return parts.filter(Boolean).join(' · ')
}

export function FactsPage(): ReactNode {
  const search = useSearch({ from: '/facts' })
  const bind = useBinding(search)
  const query = useReport<QuotedList>('facts', { ...search, limit: useListLimit(5) })
  return (
    <ReportPage
      title="Facts"
      query={query}
      headline={
        query.data &&
        (search.fate
          ? `~${countOf(query.data.total, 'fact')} ${search.fate === 'kept' ? 'in' : 'not found in'} the summary`
          : countOf(query.data.total, 'fact'))
      }
      sample={
        <>
          {describeSelection(search)} <Explain topic="fates" />
        </>
      }
    >
      <div className="panel">
        <div className="mb-6 flex flex-wrap gap-4">
          <Segmented label="Fate" options={FATE_OPTIONS} {...bind('fate')} />
          <Select label="Kind" options={KIND_OPTIONS} {...bind('kind')} />
        </div>
        <Loaded query={query} what="the facts" height={600}>
          {(page) =>
            page.total === 0 ? (
              <EmptyState title="No such facts" height={240} />
            ) : (
              <QuotationList label="Facts" page={page} />
            )
          }
        </Loaded>
        <TextElsewhere />
      </div>
    </ReportPage>
  )
}
