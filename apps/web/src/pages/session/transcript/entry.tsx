import type { TranscriptEntry } from '@tidemark/contract/pages/session'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../../components/dates.ts'
import { useIsPrivate } from '../../../privacy/privacy.ts'
import { MarkedText } from '../../../quotations/marked-text.tsx'
import { excerptOf } from './excerpt.ts'

type Look = { label: string; labelClass: string; textClass: string; maxLines: number }

const PROSE = { labelClass: 'text-ink', textClass: '', maxLines: 16 }
const ASIDE = { labelClass: 'text-muted', textClass: 'text-muted', maxLines: 4 }
const CODE = { labelClass: 'text-muted', textClass: 'font-mono text-xs', maxLines: 6 }
const OUTPUT = { ...CODE, textClass: `${CODE.textClass} border-l-2 pl-2 text-muted` }
const USER = { ...PROSE, textClass: 'rounded-md bg-wash p-2' }
const ROUND = {
  labelClass: 'text-round',
  textClass: 'rounded-md border border-round/40 bg-round/5 p-2',
  maxLines: 8,
}

const LOOKS: Record<TranscriptEntry['kind'], Look> = {
  prompt: { ...USER, label: 'Prompt' },
  command: { ...USER, label: 'Command' },
  reply: { ...PROSE, label: 'Agent' },
  thinking: { ...ASIDE, label: 'Thinking' },
  call: { ...CODE, label: 'Call' },
  result: { ...OUTPUT, label: 'Result' },
  file: { ...OUTPUT, label: 'Attached file' },
  'file-reference': { ...OUTPUT, label: 'File reference' },
  'file-change': { ...OUTPUT, label: 'File changed' },
  standing: { ...ASIDE, label: 'Standing config' },
  injected: { ...ASIDE, label: 'Added by the client' },
  microcompaction: { ...ROUND, label: 'Microcompaction' },
  round: { ...ROUND, label: 'Round' },
}
const STATUSES = { ok: null, error: 'Failed', refused: 'Refused', cancelled: 'Cancelled', started: 'Started' }
const CHARS_PER_LINE = 100

type EntryProps = {
  entry: TranscriptEntry
  /** The entry above belongs to the same request, and has said which. */
  isSameRequest: boolean
  isExpanded: boolean
  /** What the link that led here quoted. */
  soughtText?: string
  onToggle: () => void
}

export function Entry({ entry, isSameRequest, isExpanded, soughtText, onToggle }: EntryProps): ReactNode {
  const isPrivate = useIsPrivate()
  const { kind, name, path, status, chars } = entry
  const { label, labelClass, textClass, maxLines } = LOOKS[kind]
  const text = isPrivate ? '' : (entry.text?.trim() ?? '')
  const excerpt = excerptOf(text, maxLines, maxLines * CHARS_PER_LINE)
  const hasMore = excerpt.length < text.length
  const isFolded = hasMore && !isExpanded
  const start = soughtText ? text.indexOf(soughtText) : -1
  const spans = start === -1 ? [] : [{ start, end: start + (soughtText?.length ?? 0) }]
  const notes = [
    isPrivate && `${countOf(chars, 'character')} hidden`,
    !isPrivate && entry.text === null && chars > 0 && `${countOf(chars, 'character')}, not kept`,
    text && entry.isCut && !isFolded && `Cut short; ${countOf(chars, 'character')} in all`,
    entry.isFromIndex && 'From the index',
    entry.isInherited && 'Inherited',
  ].filter(Boolean)
  return (
    <div className="px-4 py-2 sm:px-6">
      <div className="flex flex-wrap items-baseline gap-x-2 text-xs text-muted">
        <span className={`shrink-0 font-semibold ${labelClass}`}>
          {kind === 'round' ? (name ?? label) : label}
        </span>
        {/* The names of commands, skills and servers can be the user's own. */}
        {kind !== 'round' && name && !isPrivate && (
          <span className="max-w-1/2 shrink-0 truncate text-ink">{name}</span>
        )}
        {path && !isPrivate && <code className="min-w-0 wrap-anywhere">{path}</code>}
        {status && STATUSES[status] && (
          <span className={`font-semibold ${status === 'error' ? 'text-failure' : ''}`}>
            {STATUSES[status]}
          </span>
        )}
        {(!isSameRequest || kind === 'prompt') && (
          <span className="ml-auto shrink-0 tabular-nums">
            {!isSameRequest && entry.requestsBefore > 0 && `Request ${formatCount(entry.requestsBefore)}`}
            {entry.at && <span className="ml-4 max-sm:hidden">{formatDateTime(entry.at)}</span>}
          </span>
        )}
      </div>

      {text && (
        <p
          className={`mt-1 wrap-anywhere whitespace-pre-wrap ${textClass} ${status === 'error' ? 'border-failure' : ''}`}
        >
          {isFolded ? `${excerpt.trimEnd()} …` : <MarkedText text={text} spans={spans} />}
        </p>
      )}
      {(hasMore || notes.length > 0) && (
        <p className="flex flex-wrap items-baseline gap-x-4 text-xs/6 text-muted">
          {hasMore && (
            <button type="button" aria-expanded={isExpanded} className="link" onClick={onToggle}>
              {isExpanded ? 'Show less' : 'Show more'}
            </button>
          )}
          {notes.join(' · ')}
        </p>
      )}
    </div>
  )
}
