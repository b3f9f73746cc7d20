import type { Handoff } from '@tidemark/contract/pages/session'
import { formatCount } from '@tidemark/contract/words/format'
import { estimateHandoffTokens } from '@tidemark/contract/words/handoff-budget'
import { type ReactNode, useRef, useState } from 'react'
import { Command } from '../../../components/command.tsx'
import { saveFile } from '../../../components/save-file.ts'
import { Sheet } from '../../../components/sheet.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { useCopy } from '../../../components/use-copy.ts'
import { shortId, useIsPrivate } from '../../../privacy/privacy.ts'
import { readStored, writeStored } from '../../../storage.ts'
import { useChangeSearch } from '../../../url/filter.ts'
import { useSessionPart } from '../route.tsx'
import type { SessionSearch } from '../search.ts'

const NOTE = (
  <>
    Add the next step, then paste this into a fresh session. In Claude Code,{' '}
    <code className="whitespace-nowrap">/strategic-compact handoff</code> does both.
  </>
)

export function HandoffSheet(): ReactNode {
  const changeSearch = useChangeSearch<SessionSearch>()
  const isPrivate = useIsPrivate()
  const query = useSessionPart<Handoff>('handoff')
  return (
    <Sheet title="Handoff" note={NOTE} onClose={() => changeSearch({ handoff: undefined })}>
      {isPrivate ? (
        <EmptyState title="Hidden" height={240}>
          A handoff quotes your session. Switch off Hide names to see it.
        </EmptyState>
      ) : (
        <Loaded query={query} what="the handoff" height={480}>
          {(handoff) => <HandoffEditor handoff={handoff} />}
        </Loaded>
      )}
    </Sheet>
  )
}

/** Edits outlast the sheet and a reload, and go when the tab closes. Null until something is edited. */
function useDraft(sessionId: string): [string | null, (draft: string | null) => void] {
  const key = `tidemark.handoff.${sessionId}`
  const [draft, setDraft] = useState(() => readStored('sessionStorage', key))
  const keep = (text: string | null): void => {
    setDraft(text)
    writeStored('sessionStorage', key, text)
  }
  return [draft, keep]
}

function save(markdown: string, sessionId: string): void {
  saveFile(`handoff-${shortId(sessionId)}.md`, `${markdown.trimEnd()}\n`, 'text/markdown')
}

function HandoffEditor({ handoff }: { handoff: Handoff }): ReactNode {
  const [draft, setDraft] = useDraft(handoff.sessionId)
  const field = useRef<HTMLTextAreaElement>(null)
  const [copyLabel, copy] = useCopy()
  const markdown = draft ?? handoff.markdown
  const selectAll = (): null => {
    field.current?.select()
    return null
  }
  const startAgain = (): void => {
    if (confirm('Throw away your edits?')) setDraft(null)
  }
  return (
    <>
      <textarea
        ref={field}
        aria-label="Handoff, in Markdown"
        value={markdown}
        spellCheck={false}
        onChange={({ target }) => setDraft(target.value)}
        className="min-h-0 grow resize-none p-4 font-mono text-xs leading-5 -outline-offset-2 sm:px-6"
      />
      <details className="border-t px-4 text-xs sm:px-6">
        <summary className="w-fit rounded-xs py-3 text-muted marker:text-rest">Or stay, and compact</summary>
        <div className="mb-4">
          <Command command={handoff.compactLine} />
        </div>
      </details>
      <div className="flex flex-wrap items-center gap-2 border-t p-4 sm:px-6">
        <output className="grow text-muted tabular-nums">
          ~{formatCount(estimateHandoffTokens(markdown))} tokens
        </output>
        {draft !== null && (
          <button type="button" className="control" onClick={startAgain}>
            Start again
          </button>
        )}
        <button type="button" className="control" onClick={() => save(markdown, handoff.sessionId)}>
          Save
        </button>
        <button
          type="button"
          aria-live="polite"
          className="control font-semibold"
          onClick={() => copy(markdown, selectAll)}
        >
          {copyLabel}
        </button>
      </div>
    </>
  )
}
