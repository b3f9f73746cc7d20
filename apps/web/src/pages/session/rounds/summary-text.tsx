/** A summary's Markdown. It is hostile, so the parser knows no HTML, link or image: they stay as written. */
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import { memo, type ReactNode } from 'react'
import Markdown, { type Components, type ExtraProps } from 'react-markdown'
import remarkBreaks from 'remark-breaks'
import type {} from 'remark-parse'
import type { Processor } from 'unified'

const LOADING_CONSTRUCTS = [
  'htmlFlow',
  'htmlText',
  'autolink',
  'definition',
  'labelStartImage',
  'labelStartLink',
]
/** These would change paths and patterns, or take a section's indentation for code. */
const MISLEADING_CONSTRUCTS = ['characterEscape', 'characterReference', 'codeIndented', 'setextUnderline']

/** Parsing takes quadratic time in marks and recurses on nesting, so past these limits the text stays plain. */
const MAX_CHARS = 40_000
const MAX_MARK_COUNT = 2000
const DEEP_NESTING = /^(?:[ \t]{0,8}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){16}/m

function isTooComplex(text: string): boolean {
  return text.length > MAX_CHARS || text.split(/[*_|]/).length > MAX_MARK_COUNT || DEEP_NESTING.test(text)
}

function summarySyntax(this: Processor): void {
  this.data('micromarkExtensions', [
    gfmTable(),
    { disable: { null: [...LOADING_CONSTRUCTS, ...MISLEADING_CONSTRUCTS] } },
  ])
  this.data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
}

type ElementProps = ExtraProps & { children?: ReactNode }

const Heading = ({ children }: ElementProps): ReactNode => <p className="font-semibold">{children}</p>

/** `__init__.py` and a glob are emphasis to Markdown. Only stars that start a word are taken for it. */
function emphasisIn(text: string, Tag: 'em' | 'strong'): (props: ElementProps) => ReactNode {
  return ({ node, children }) => {
    const [start = 0, end] = [node?.position?.start.offset, node?.position?.end.offset]
    const isMeant = /^[\s(*|]?\*+[^*./]/.test(text.slice(Math.max(0, start - 1), start + 4))
    return isMeant ? <Tag>{children}</Tag> : text.slice(start, end)
  }
}

/** The page is drawn again at every zoom and live update, and parsing a summary is slow. */
export const SummaryText = memo(function SummaryText({ text }: { text: string }): ReactNode {
  if (isTooComplex(text)) return <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
  const components: Components = {
    ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
    em: emphasisIn(text, 'em'),
    strong: emphasisIn(text, 'strong'),
  }
  return (
    <div className="summary-text">
      <Markdown remarkPlugins={[summarySyntax, remarkBreaks]} components={components}>
        {text}
      </Markdown>
    </div>
  )
})
