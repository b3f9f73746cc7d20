import { Link } from '@tanstack/react-router'
import type { Quoted } from '@tidemark/contract/memory'
import { KIND_NAMES } from '@tidemark/contract/memory-words'
import type { ReactNode } from 'react'
import { formatDateTime } from '../components/dates.ts'
import { useSessionTitle } from '../privacy/privacy.ts'
import { Private } from '../privacy/private.tsx'
import { FateTrail } from './fate-marks.tsx'

type Place = Pick<Quoted, 'session' | 'lane' | 'entryIndex'>

/** On the session's own page, the open round and the scroll position stay. */
export function TranscriptLink({
  place,
  isOnPage,
  children,
}: {
  place: Place
  isOnPage: boolean
  children: ReactNode
}): ReactNode {
  const {
    session: { agent, sessionId },
    lane,
    entryIndex,
  } = place
  return (
    <Link
      to="/sessions/$agent/$sessionId"
      params={{ agent, sessionId }}
      search={(previous) => ({
        ...(isOnPage && previous),
        transcript: lane,
        entry: entryIndex + 1,
        request: undefined,
      })}
      resetScroll={!isOnPage}
      preload={false}
      className="link min-w-0 truncate"
    >
      {children}
    </Link>
  )
}

/** Transcript text, with what stands between backticks set as code. */
export function QuotedText({ text }: { text: string }): ReactNode {
  return (
    <p className="wrap-anywhere whitespace-pre-line">
      <Private>
        {text.split(/`([^`\n]+)`/).map((piece, index) =>
          index % 2 === 0 ? (
            piece
          ) : (
            <code key={index} className="rounded-xs bg-wash px-0.5 text-xs">
              {piece}
            </code>
          ),
        )}
      </Private>
    </p>
  )
}

type QuotationProps = { quoted: Quoted; isOnPage?: boolean; children?: ReactNode }

export function Quotation({ quoted, isOnPage = false, children }: QuotationProps): ReactNode {
  const { kind, source, text, at, session, fates } = quoted
  const titleOf = useSessionTitle()
  return (
    <li className="grid gap-1 border-t py-3">
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        <span className="font-semibold text-ink">
          {KIND_NAMES[kind][0]}
          {source === 'user' && kind !== 'prompt' && kind !== 'instruction' && ', in your words'}
        </span>
        <FateTrail fates={fates} />
      </p>
      <QuotedText text={text} />
      {children}
      <p className="flex min-w-0 gap-x-4 text-xs leading-6 text-muted">
        <TranscriptLink place={quoted} isOnPage={isOnPage}>
          {isOnPage ? 'Show in transcript' : titleOf(session)}
        </TranscriptLink>
        {at && <span className="whitespace-nowrap">{formatDateTime(at)}</span>}
      </p>
    </li>
  )
}
