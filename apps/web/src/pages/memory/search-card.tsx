import { useSearch } from '@tanstack/react-router'
import type { QuotedList } from '@tidemark/contract/pages/memory'
import { WHAT_IS_SEARCHED } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { SearchField } from '../../components/search-field.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { useIsPrivate } from '../../privacy/privacy.ts'
import { QuotationList } from '../../quotations/quotation.tsx'
import { useIsFiltered } from '../../url/filter.ts'
import { TextElsewhere } from './text-elsewhere.tsx'

const HITS_PER_PAGE = 10

function Hits({ q, offset }: { q: string; offset?: number }): ReactNode {
  const query = useReport<QuotedList>('search', { q, offset, limit: HITS_PER_PAGE })
  const [isFiltered, isPrivate] = [useIsFiltered(), useIsPrivate()]
  return (
    <Loaded query={query} what="the matches" height={120}>
      {(page) =>
        page.total === 0 ? (
          <EmptyState title="Nothing has all of these words">
            Tidemark looked for {isPrivate ? 'them' : `“${q.trim()}”`} in{' '}
            {isFiltered ? 'the filtered sessions' : 'every session'}. {WHAT_IS_SEARCHED} Try fewer words, or
            only the start of one.
          </EmptyState>
        ) : (
          <QuotationList label="Matches" page={page} searched={q} />
        )
      }
    </Loaded>
  )
}

export function SearchCard(): ReactNode {
  const { q = '', offset } = useSearch({ from: '/memory' })
  return (
    <Card
      title="Did the agent forget something?"
      actions={
        <SearchField label="Search what the agent knew" placeholder="Prompts, summaries, facts" words={q} />
      }
      className={q.trim() === '' ? '*:mb-0' : ''}
    >
      {q.trim() !== '' && (
        <>
          <Hits q={q} offset={offset} />
          <TextElsewhere />
        </>
      )}
    </Card>
  )
}
