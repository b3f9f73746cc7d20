import type { RoundSummary } from '@tidemark/contract/session'
import { type ReactNode, useState } from 'react'
import { useMask } from '../../../privacy/privacy.ts'
import { Private } from '../../../privacy/private.tsx'

/** Longer sections start folded, so that the whole outline can be seen at once. */
const LONGEST_OPEN_CHARS = 700
const PREVIEW_CHARS = 200

export function SummarySections({ sections }: Pick<RoundSummary, 'sections'>): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false)
  const mask = useMask()
  const written = sections?.filter(({ isWrapper }) => !isWrapper) ?? []
  const wrapper = sections?.filter(({ isWrapper }) => isWrapper) ?? []
  const isLong = (text: string): boolean => written.length > 1 && text.length > LONGEST_OPEN_CHARS
  return (
    <div className="min-w-0">
      <div className="mb-2 flex justify-between text-xs text-muted">
        <h3>Summary</h3>
        {written.some(({ text }) => isLong(text)) && (
          <button type="button" className="link -my-1 py-1" onClick={() => setUnfolded(!isUnfolded)}>
            {isUnfolded ? 'Fold long sections' : 'Unfold long sections'}
          </button>
        )}
      </div>
      {sections === null && (
        <p className="border-t py-2 text-muted">The transcript does not record this summary.</p>
      )}
      {written.map(({ heading, text }, index) => (
        <Section key={index} text={text} isOpen={isUnfolded || !isLong(text)}>
          <span className="font-semibold">{mask(heading || 'Untitled', `Section ${index + 1}`)}</span>
          {isLong(text) && (
            <span aria-hidden className="block truncate pl-4 text-muted group-open:hidden">
              <Private>{text.slice(0, PREVIEW_CHARS)}</Private>
            </span>
          )}
        </Section>
      ))}
      {wrapper.length > 0 && (
        <Section text={wrapper.map(({ text }) => text).join('\n\n')} isOpen={false}>
          <span className="text-muted">Added by the client</span>
        </Section>
      )}
    </div>
  )
}

function Section({
  text,
  isOpen,
  children,
}: {
  text: string
  isOpen: boolean
  children: ReactNode
}): ReactNode {
  return (
    <details open={isOpen} className="group border-t">
      <summary className="rounded-xs py-2 wrap-anywhere marker:text-rest">{children}</summary>
      <p className="pb-4 pl-4 wrap-anywhere whitespace-pre-wrap">
        <Private>{text}</Private>
      </p>
    </details>
  )
}
