import { asText, asWhole, type RawSearch } from '../../url/params.ts'

export type MemorySearch = { q?: string; offset?: number }

export function parseMemorySearch(raw: RawSearch): MemorySearch {
  return { q: asText(raw.q), offset: asWhole(raw.offset) }
}
