/** The files in which agents keep the names of sessions and projects, apart from the transcripts. */
import { readFileSync, statSync } from 'node:fs'
import { MAX_LINE_BYTES } from './jsonl/line-limits.ts'
import { keepBriefly } from './keep-briefly.ts'

/** One file can name thousands of sessions, so the returned function parses it again only when it has changed. */
export function namesFile<Names extends object>(
  parse: (text: string) => Names,
): (path: string) => Names | null {
  const recall = keepBriefly<Names>()
  return (path) => {
    try {
      const stats = statSync(path, { throwIfNoEntry: false })
      if (!stats?.isFile() || stats.size > MAX_LINE_BYTES) return null
      return recall(path, stats, () => parse(new TextDecoder().decode(readFileSync(path))))
    } catch {
      // A name that cannot be read must not keep its transcript from being counted.
      return null
    }
  }
}
