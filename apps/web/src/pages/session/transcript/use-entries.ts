import { useQueries } from '@tanstack/react-query'
import type { TranscriptEntry, TranscriptPage } from '@tidemark/contract/pages/session'
import { apiQuery } from '../../../api/use-api.ts'
import { useSessionPath } from '../route.tsx'

const PAGE_SIZE = 50
/** Entries fetched beyond those in view, so that steady scrolling meets no blanks. */
const READ_AHEAD = 15

type Entries = {
  entryAt: (index: number) => TranscriptEntry | undefined
  failure: { error: Error; retry: () => void } | undefined
}

/** Fetches the pages that hold the entries `first` to `last`. */
export function useEntries(lane: string, entryCount: number, first: number, last: number): Entries {
  const path = `${useSessionPath()}/transcript`
  const firstPage = Math.floor(Math.max(0, first - READ_AHEAD) / PAGE_SIZE)
  const lastPage = Math.floor(Math.min(entryCount - 1, last + READ_AHEAD) / PAGE_SIZE)
  const pages = useQueries({
    queries: Array.from({ length: lastPage - firstPage + 1 }, (_, step) =>
      apiQuery<TranscriptPage>(path, { lane, offset: (firstPage + step) * PAGE_SIZE, limit: PAGE_SIZE }),
    ),
  })
  const failed = pages.filter(({ isError, data }) => isError && data === undefined)
  const error = failed[0]?.error
  return {
    entryAt: (index) => pages[Math.floor(index / PAGE_SIZE) - firstPage]?.data?.items[index % PAGE_SIZE],
    failure: error ? { error, retry: () => failed.forEach((page) => void page.refetch()) } : undefined,
  }
}
