import type { Sources } from '@tidemark/contract/pages/sources'
import { countOf, formatBytes, formatCount } from '@tidemark/contract/words/format'
import { SKIP_EXPLANATIONS } from '@tidemark/contract/words/skips'
import type { ReactNode } from 'react'
import { Path } from '../../components/path.tsx'
import { Private } from '../../privacy/private.tsx'

export function SkippedSection({ problemFiles, problemFileCount }: Sources): ReactNode {
  return (
    <>
      <ul>
        {problemFiles.map((file) => (
          <ProblemFile key={file.path} {...file} />
        ))}
      </ul>
      {problemFileCount > problemFiles.length && (
        <p className="text-xs text-muted">
          The first {formatCount(problemFiles.length)} of {countOf(problemFileCount, 'file')}.
        </p>
      )}
    </>
  )
}

function ProblemFile({ path, error, skips }: Sources['problemFiles'][number]): ReactNode {
  return (
    <li className="border-t py-2 last:pb-0">
      <Path path={path} />
      {error !== null && (
        <p className="wrap-anywhere text-failure">
          <Private standIn="Could not be read.">{error}</Private>
        </p>
      )}
      {skips.map(({ reason, lineCount, bytes, firstLine }) => (
        <p key={reason} className="text-muted">
          <span className="text-ink">{countOf(lineCount, 'line')}</span> ({formatBytes(bytes)},{' '}
          {lineCount > 1 ? 'first at' : 'at'} line {formatCount(firstLine)}): {SKIP_EXPLANATIONS[reason]}.
        </p>
      ))}
    </li>
  )
}
