import type { RoundSummary } from '@tidemark/contract/pages/session'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Fold } from '../../../components/fold.tsx'
import { Path } from '../../../components/path.tsx'
import { Private } from '../../../privacy/private.tsx'

const KINDS = { file: 'File', 'file-reference': 'File, by name only', other: 'Attachment' }

export function Reattached({ summary }: { summary: RoundSummary }): ReactNode {
  const { reattached, preservedRecordCount } = summary
  return (
    <Fold title="Put back by the client" className="border-t">
      {!reattached?.length && (
        <p className="border-t py-2 text-muted">
          {reattached === null
            ? 'This client does not record what it re-attached.'
            : 'Nothing was re-attached.'}
        </p>
      )}
      <ul className="empty:hidden">
        {reattached?.map(({ kind, name, chars }, index) => (
          <li key={index} className="border-t py-2 text-xs">
            {kind === 'other' ? <Private>{name}</Private> : <Path path={name} />}
            <p className="mt-1 flex justify-between gap-4 text-muted tabular-nums">
              {KINDS[kind]}
              {kind !== 'file-reference' && <span>{formatCount(chars)} characters</span>}
            </p>
          </li>
        ))}
      </ul>
      {preservedRecordCount !== null && preservedRecordCount > 0 && (
        <p className="border-t py-2">
          {countOf(preservedRecordCount, 'record')} stayed in the context word for word.
        </p>
      )}
    </Fold>
  )
}
