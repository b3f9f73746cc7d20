import type { Span } from '@tidemark/contract/words/find-words'
import { Fragment, type ReactNode } from 'react'

export function MarkedText({ text, spans }: { text: string; spans: Span[] }): ReactNode {
  return (
    <>
      {spans.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(spans[index - 1]?.end ?? 0, start)}
          <mark className="rounded-xs bg-context/20 text-ink">{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(spans.at(-1)?.end ?? 0)}
    </>
  )
}
