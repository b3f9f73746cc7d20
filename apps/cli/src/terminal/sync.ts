import { countOf } from '@tidemark/contract/words/format'
import type { Preview } from '@tidemark/sync/consent'
import type { Pulled } from '@tidemark/sync/pull'
import type { Pushed } from '@tidemark/sync/push'
import { alignRows } from './output.ts'

/** Every name that would go is listed, since a name is all that could be a surprise. */
export function describePreview(shown: Preview, machineName: string, person?: string): string {
  const { sessionCount, requestCount, roundCount, excludedCount, names } = shown
  const leftOut = excludedCount > 0 ? ` sync.exclude leaves out ${countOf(excludedCount, 'session')}.` : ''
  if (sessionCount === 0) return `There is nothing to send.${leftOut}`
  const rows: [string, Iterable<string>][] = [
    ['Machine', [machineName]],
    ['Person', [person ?? 'your role in the database']],
    ['Repositories', names.repositories],
    ['Branches', names.branches],
    ['Pull requests', names.pullRequests],
    ['Models', names.models],
  ]
  return [
    `This sends the figures of ${countOf(sessionCount, 'session')} (${countOf(requestCount, 'request')}, ${countOf(roundCount, 'compaction')}): counts, times, outcomes, opaque keys, and these names.`,
    alignRows(rows.map(([label, values]) => [label, [...values].sort().join(', ') || 'none'])),
    `No prompt, summary, title, command, path or pin goes.${leftOut}`,
  ].join('\n\n')
}

export function describeSync(pulled: Pulled, pushed: Pushed | null, erasedCount: number): string {
  const counts = [
    ['Sent', pushed?.sessionCount],
    ['Received', pulled.sessionCount],
    ['Erased from the database:', erasedCount + (pushed?.withdrawnCount ?? 0)],
    ['Erased here, as they were there:', pulled.removedCount],
  ] as const
  const said = counts.flatMap(([what, count]) => (count ? `${what} ${countOf(count, 'session')}.` : []))
  return said.join(' ') || 'Nothing new.'
}
