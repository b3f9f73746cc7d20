/** The files in which agents keep the names of sessions and projects, apart from the transcripts. */
import { readFileSync, statSync } from 'node:fs'
import { MAX_LINE_BYTES } from './jsonl/line-limits.ts'
import { stampOf } from './keep-briefly.ts'

/** Every sweep asks for every name, so the returned function parses a file again only when it has changed. */
export function namesFile<Names extends object>(
  parse: (text: string) => Names,
): (path: string) => Names | null {
  const parsed = new Map<string, { stamp: string; names: Names }>()
  return (path) => {
    try {
      const stats = statSync(path, { throwIfNoEntry: false })
      if (!stats?.isFile() || stats.size > MAX_LINE_BYTES) return null
      const [stamp, known] = [stampOf(stats), parsed.get(path)]
      if (known?.stamp === stamp) return known.names
      const names = parse(new TextDecoder().decode(readFileSync(path)))
      parsed.set(path, { stamp, names })
      return names
    } catch {
      // A name that cannot be read must not keep its transcript from being counted.
      return null
    }
  }
}
