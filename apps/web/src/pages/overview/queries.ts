import type { UseQueryResult } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { DayRow, Overview } from '@tidemark/contract/pages/overview'
import { useReport } from '../../api/use-api.ts'
import { asWhole, searchParser } from '../../url/params.ts'

export const parseOverviewSearch = searchParser({ minBytes: asWhole })
export type OverviewSearch = ReturnType<typeof parseOverviewSearch>

export function useOverview(): UseQueryResult<Overview> {
  const { minBytes } = useSearch({ from: '/' })
  return useReport<Overview>('overview', { minBytes })
}

/** A day on which nothing happened has no row. */
export function filterOfDay(days: DayRow[], day: string): DayRow['filter'] {
  return days.find((row) => row.day === day)?.filter ?? { since: day, until: day }
}
