import type { RoundSummary } from '@tidemark/contract/pages/session'
import type { ReactNode } from 'react'
import { Fold } from '../../../components/fold.tsx'
import { useMask } from '../../../privacy/privacy.ts'
import { Private } from '../../../privacy/private.tsx'
import { SummaryText } from './summary-text.tsx'

/** A longer first section starts folded too, so that the whole outline is in view. */
const LONGEST_OPEN_CHARS = 1200

export function SummarySections({ sections }: Pick<RoundSummary, 'sections'>): ReactNode {
  const mask = useMask()
  const written = sections?.filter(({ isWrapper }) => !isWrapper) ?? []
  const wrapper = sections?.filter(({ isWrapper }) => isWrapper) ?? []
  return (
    <div className="min-w-0">
      <h3 className="mb-2 font-semibold">The summary that took its place</h3>
      {sections === null && (
        <p className="border-t py-2 text-muted">The transcript does not record this summary.</p>
      )}
      {written.map(({ heading, text }, index) => (
        <Section
          key={index}
          title={mask(heading || 'Untitled', `Section ${index + 1}`)}
          text={text}
          startsOpen={index === 0 && (written.length === 1 || text.length <= LONGEST_OPEN_CHARS)}
        />
      ))}
      {wrapper.length > 0 && (
        <Section title="Added by the client" text={wrapper.map(({ text }) => text).join('\n\n')} />
      )}
    </div>
  )
}

type SectionProps = { title: string; text: string; startsOpen?: boolean }

function Section({ title, text, startsOpen }: SectionProps): ReactNode {
  return (
    <Fold title={title} startsOpen={startsOpen} className="border-t">
      <div className="pb-4 pl-4">
        <Private>
          <SummaryText text={text} />
        </Private>
      </div>
    </Fold>
  )
}
