import type { LaneView, Place } from '@tidemark/contract/pages/session'
import { countOf } from '@tidemark/contract/words/format'
import { type ReactNode, useState } from 'react'
import { Sheet } from '../../../components/sheet.tsx'
import { Loaded } from '../../../components/states.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import { clamp } from '../chart/zoom.ts'
import { useSessionPart, useSessionSearch } from '../route.tsx'
import { atRequest, NO_TRANSCRIPT, type SessionSearch } from '../search.ts'
import { EntryList } from './entry-list.tsx'
import { Minimap } from './minimap.tsx'

type TranscriptSheetProps = { lane: LaneView; name: string; isSourceGone: boolean }

export function TranscriptSheet({ lane, name, isSourceGone }: TranscriptSheetProps): ReactNode {
  const { entry, request } = useSessionSearch()
  const changeSearch = useChangeSearch<SessionSearch>()
  const [topRequestIndex, setTopRequestIndex] = useState<number | null>(null)
  const requestCount = lane.contextTokens.length
  const isAtRequest = entry === undefined && request !== undefined && requestCount > 0
  const requestIndex = clamp((request ?? 1) - 1, 0, requestCount - 1)
  const place = useSessionPart<Place>('place', { lane: lane.lane, requestIndex }, isAtRequest)

  const listAt = (entryIndex: number): ReactNode => (
    <EntryList
      key={entryIndex}
      lane={lane}
      targetIndex={clamp(entryIndex, 0, lane.entryCount - 1)}
      onScrolledTo={setTopRequestIndex}
    />
  )
  const tools = (
    <>
      {requestCount > 1 && (
        <Minimap
          lane={lane}
          requestIndex={topRequestIndex}
          onJump={(index) => changeSearch(atRequest(lane.lane, index), { replace: true })}
        />
      )}
      {isSourceGone && (
        <p className="mt-2 rounded-md bg-wash p-2 text-xs">
          The transcript is no longer on disk. This text is from the index, which keeps prompts, commands,
          summaries and errors, but no file contents or long tool output.
        </p>
      )}
    </>
  )
  return (
    <Sheet
      title="Transcript"
      note={
        <span className="block truncate">
          {name} · {countOf(lane.entryCount, 'entry', 'entries')}
        </span>
      }
      tools={tools}
      onClose={() => changeSearch(NO_TRANSCRIPT)}
    >
      {isAtRequest ? (
        <Loaded query={place} what="this place in the transcript" height={240}>
          {({ entryIndex }) => listAt(entryIndex)}
        </Loaded>
      ) : (
        listAt((entry ?? 1) - 1)
      )}
    </Sheet>
  )
}
