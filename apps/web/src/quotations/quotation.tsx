import { Link } from '@tanstack/react-router'
import type { Quoted, QuotedList } from '@tidemark/contract/pages/memory'
import { findWords } from '@tidemark/contract/words/find-words'
import { KIND_NAMES } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { formatDateTime } from '../components/dates.ts'
import { ListEnd } from '../components/list-end.tsx'
import { useSessionTitle } from '../privacy/privacy.ts'
import { Private } from '../privacy/private.tsx'
import { FateTrail } from './fate-marks.tsx'
import { MarkedText } from './marked-text.tsx'

type Place = Pick<Quoted, 'session' | 'lane' | 'entryIndex'>

declare module '@tanstack/react-router' {
  /** The words to show inside the transcript's entry. They are the user's text, so they stay out of the address. */
  interface HistoryState {
    soughtText?: string
  }
}

const SOUGHT_CHARS = 60

type TranscriptLinkProps = { place: Place; isOnPage: boolean; soughtText?: string; children: ReactNode }

/** On the session's own page, the open round and the scroll position stay. */
export function TranscriptLink({ place, isOnPage, soughtText, children }: TranscriptLinkProps): ReactNode {
  const { agent, sessionId } = place.session
  return (
    <Link
      to="/sessions/$agent/$sessionId"
      params={{ agent, sessionId }}
      search={(previous) => ({
        ...(isOnPage && previous),
        transcript: place.lane,
        entry: place.entryIndex + 1,
        request: undefined,
      })}
      state={{ soughtText }}
      resetScroll={!isOnPage}
      className="link min-w-0 truncate"
    >
      {children}
    </Link>
  )
}

/** Transcript text, with what stands between backticks set as code, and the words of a search marked. */
export function QuotedText({ text, searched = '' }: { text: string; searched?: string }): ReactNode {
  return (
    <p className="line-clamp-8 wrap-anywhere whitespace-pre-line">
      <Private>
        {text.split(/`([^`\n]+)`/).map((piece, index) => {
          const marked = (
            <MarkedText key={index} text={piece} spans={searched ? findWords(piece, searched) : []} />
          )
          return index % 2 === 0 ? (
            marked
          ) : (
            <code key={index} className="rounded-xs bg-wash px-0.5 text-xs">
              {marked}
            </code>
          )
        })}
      </Private>
    </p>
  )
}

type QuotationProps = {
  quoted: Quoted
  searched?: string
  /** Shown in place of its kind and fates. */
  label?: string
  isOnPage?: boolean
  /** Shown beside the link to the transcript. */
  children?: ReactNode
}

export function Quotation({
  quoted,
  searched,
  label,
  isOnPage = false,
  children,
}: QuotationProps): ReactNode {
  const { kind, text, at, session } = quoted
  const titleOf = useSessionTitle()
  const start = searched ? (findWords(text, searched)[0]?.start ?? 0) : 0
  const [soughtText] = text.slice(start, start + SOUGHT_CHARS).split(/[\n…]/)
  return (
    <li className="grid gap-1 border-t py-3">
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        <span className="font-semibold text-ink">{label ?? KIND_NAMES[kind][0]}</span>
        {label === undefined && <FateTrail quoted={quoted} />}
        {at && <span className="whitespace-nowrap">{formatDateTime(at)}</span>}
      </p>
      {/* A search shows a short excerpt, all of which must be in view. */}
      <div className={searched ? '*:line-clamp-none' : ''}>
        <QuotedText text={text} searched={searched} />
      </div>
      <div className="flex min-w-0 flex-wrap gap-x-4 text-xs leading-6 text-muted">
        <TranscriptLink place={quoted} isOnPage={isOnPage} soughtText={soughtText}>
          {isOnPage ? 'Show in transcript' : titleOf(session)}
        </TranscriptLink>
        {children}
      </div>
    </li>
  )
}

type QuotationListProps = { label: string; page: QuotedList; searched?: string }

export function QuotationList({ label, page, searched }: QuotationListProps): ReactNode {
  return (
    <>
      <ul aria-label={label}>
        {page.items.map((quoted, index) => (
          <Quotation key={index} quoted={quoted} searched={searched} />
        ))}
      </ul>
      <ListEnd page={page} />
    </>
  )
}
