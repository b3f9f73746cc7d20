import { useLocation } from '@tanstack/react-router'
import { useVirtualizer } from '@tanstack/react-virtual'
import type { LaneView } from '@tidemark/contract/pages/session'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { EmptyState, ErrorState } from '../../../components/states.tsx'
import { Entry } from './entry.tsx'
import { useEntries } from './use-entries.ts'

const ESTIMATED_ENTRY_PX = 88
/** How much of what led to the target stays in view above it. */
const LEAD_PX = 96

type EntryListProps = { lane: LaneView; targetIndex: number; onScrolledTo: (requestIndex: number) => void }

export function EntryList({ lane, targetIndex, onScrolledTo }: EntryListProps): ReactNode {
  const scroller = useRef<HTMLElement>(null)
  // Kept here, because an entry that scrolls away is unmounted.
  const [expanded, setExpanded] = useState([targetIndex])
  const { soughtText } = useLocation().state
  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns is memoised here
  const virtualizer = useVirtualizer({
    count: lane.entryCount,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ENTRY_PX,
    initialOffset: Math.max(0, targetIndex * ESTIMATED_ENTRY_PX - LEAD_PX),
    scrollPaddingStart: LEAD_PX,
    overscan: 6,
  })
  const rows = virtualizer.getVirtualItems()
  const { entryAt, failure } = useEntries(
    lane.lane,
    lane.entryCount,
    rows[0]?.index ?? targetIndex,
    rows.at(-1)?.index ?? targetIndex,
  )

  // Only real heights place the target exactly, so wait for its neighbours as well.
  const hasLanded = useRef(false)
  const isLoaded = rows.length > 0 && rows.every(({ index }) => entryAt(index))
  useEffect(() => {
    if (!isLoaded || hasLanded.current) return
    hasLanded.current = true
    const view = scroller.current
    const markTopPx = view?.querySelector('mark')?.offsetTop ?? 0
    const [entryTopPx = 0] = virtualizer.getOffsetForIndex(targetIndex, 'start') ?? []
    if (view && markTopPx > view.clientHeight / 2)
      virtualizer.scrollToOffset(entryTopPx + markTopPx - LEAD_PX)
    else virtualizer.scrollToIndex(targetIndex, { align: 'start' })
    // The arrow keys should scroll at once, unless they are moving the minimap.
    if (!(document.activeElement instanceof HTMLInputElement)) scroller.current?.focus()
  }, [isLoaded, targetIndex, virtualizer])

  const atLead = virtualizer.getVirtualItemForOffset((virtualizer.scrollOffset ?? 0) + LEAD_PX + 2)
  const requestsBefore = atLead && entryAt(atLead.index)?.requestsBefore
  useEffect(() => {
    if (requestsBefore !== undefined) onScrolledTo(Math.max(0, requestsBefore - 1))
  }, [requestsBefore, onScrolledTo])

  if (lane.entryCount === 0) {
    return (
      <EmptyState title="No entries" height={240}>
        This transcript is empty, or is still being read.
      </EmptyState>
    )
  }
  // The browser would glide there, and stop short as soon as a newly measured entry corrects the position.
  const jumpToEnds = (event: KeyboardEvent): void => {
    if (event.key !== 'Home' && event.key !== 'End') return
    event.preventDefault()
    hasLanded.current = true
    if (event.key === 'Home') virtualizer.scrollToIndex(0, { align: 'start' })
    else virtualizer.scrollToIndex(lane.entryCount - 1, { align: 'end' })
  }
  const toggle = (index: number): void =>
    setExpanded((open) => (open.includes(index) ? open.filter((other) => other !== index) : [...open, index]))
  return (
    <>
      {failure && (
        <div className="border-b p-4">
          <ErrorState what="this part of the transcript" error={failure.error} onRetry={failure.retry} />
        </div>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys only scroll it */}
      <section
        ref={scroller}
        aria-label="Entries"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take focus
        tabIndex={0}
        onKeyDown={jumpToEnds}
        className="min-h-0 grow overflow-y-auto overscroll-contain -outline-offset-2 [overflow-anchor:none]"
      >
        <ol className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {rows.map(({ index, start, size }) => {
            const entry = entryAt(index)
            // A blank is not measured: the entry that replaces it then corrects the scroll position.
            return entry ? (
              <li
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={lane.entryCount}
                aria-current={index === targetIndex ? 'location' : undefined}
                className="absolute inset-x-0 border-l-2 border-transparent aria-[current]:border-context aria-[current]:bg-context/5"
                style={{ top: start }}
              >
                <Entry
                  entry={entry}
                  isSameRequest={
                    index !== targetIndex && entryAt(index - 1)?.requestsBefore === entry.requestsBefore
                  }
                  isExpanded={expanded.includes(index)}
                  soughtText={index === targetIndex ? soughtText : undefined}
                  onToggle={() => toggle(index)}
                />
              </li>
            ) : (
              <li
                key={`blank ${index}`}
                aria-hidden
                className="absolute inset-x-0 px-6 py-2"
                style={{ top: start, height: size }}
              >
                <div className="h-full rounded-md bg-line/40" />
              </li>
            )
          })}
        </ol>
      </section>
    </>
  )
}
