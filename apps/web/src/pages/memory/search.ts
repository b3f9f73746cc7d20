import { asText, asWhole, searchParser } from '../../url/params.ts'

export const parseMemorySearch = searchParser({ q: asText, offset: asWhole })
export type MemorySearch = ReturnType<typeof parseMemorySearch>
