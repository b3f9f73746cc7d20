import { formatCount } from '@tidemark/contract/format'
import type { Handoff } from '@tidemark/contract/handoff'
import { estimateHandoffTokens, SECTION_TITLES, writeHandoff } from '@tidemark/contract/handoff-markdown'
import { type ReactNode, useRef, useState } from 'react'
import { Command } from '../../../components/command.tsx'
import { useCopy } from '../../../components/use-copy.ts'

type Entry = Handoff['entries'][number]
type Change = (change: Partial<Entry>) => void

function EntryField({ entry, name, onChange }: { entry: Entry; name: string; onChange: Change }): ReactNode {
  return (
    <li className="flex items-start gap-1">
      <label className="flex size-7 shrink-0 cursor-pointer items-center justify-center">
        <input
          type="checkbox"
          aria-label={`Keep ${name}`}
          checked={entry.isChosen}
          onChange={({ target }) => onChange({ isChosen: target.checked })}
          className="size-4 accent-context"
        />
      </label>
      <textarea
        aria-label={name}
        value={entry.text}
        spellCheck={false}
        onChange={({ target }) => onChange({ text: target.value, isChosen: true })}
        className={`field-sizing-content w-0 grow resize-none rounded-md border border-transparent px-2 py-1 hover:border-line ${entry.isChosen ? '' : 'text-muted'}`}
      />
    </li>
  )
}

function save(markdown: string, sessionId: string): void {
  const href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown' }))
  Object.assign(document.createElement('a'), {
    href,
    download: `handoff-${sessionId.slice(0, 8)}.md`,
  }).click()
  URL.revokeObjectURL(href)
}

export function HandoffEditor({
  handoff,
  budgetTokens,
}: {
  handoff: Handoff
  budgetTokens: number
}): ReactNode {
  // A live session goes on, but must not move what is being edited.
  const [drafted] = useState(handoff.entries)
  const [entries, setEntries] = useState(drafted)
  const preview = useRef<HTMLDetailsElement>(null)
  const [copyLabel, copy] = useCopy()
  const markdown = writeHandoff(
    handoff.sessionId,
    entries.filter(({ isChosen }) => isChosen),
  )
  const tokens = estimateHandoffTokens(markdown)
  const showPreview = (): Node | null => {
    if (preview.current) preview.current.open = true
    return preview.current?.lastChild ?? null
  }

  return (
    <>
      <div className="grid grow content-start gap-6 overflow-y-auto p-4 sm:px-6">
        {Object.entries(SECTION_TITLES).map(([section, title]) => {
          const own = entries.flatMap((entry, index) => (entry.section === section ? { entry, index } : []))
          const fields = (wasChosen: boolean): ReactNode[] =>
            own.flatMap(({ entry, index }, place) =>
              drafted[index]?.isChosen === wasChosen ? (
                <EntryField
                  key={index}
                  entry={entry}
                  name={`${title} ${place + 1}`}
                  onChange={(change) => setEntries(entries.with(index, { ...entry, ...change }))}
                />
              ) : (
                []
              ),
            )
          const spare = fields(false)
          return (
            own.length > 0 && (
              <div key={section}>
                <h3 className="mb-1 font-semibold">{title}</h3>
                <ul className="empty:hidden">{fields(true)}</ul>
                {spare.length > 0 && (
                  <details>
                    <summary className="w-fit rounded-xs py-1 pl-2 text-xs text-muted marker:text-rest">
                      {formatCount(spare.length)} more that did not fit
                    </summary>
                    <ul>{spare}</ul>
                  </details>
                )}
              </div>
            )
          )
        })}
        <details ref={preview} className="border-t pt-2">
          <summary className="w-fit rounded-xs py-1 font-semibold marker:text-rest">As Markdown</summary>
          <pre className="text-xs wrap-anywhere whitespace-pre-wrap">{markdown}</pre>
        </details>
        <div className="text-xs">
          <h3 className="text-sm font-semibold">Or stay, and compact with a focus</h3>
          <p className="mt-1 mb-2 text-muted">
            This line names what the next summary is most likely to drop.
          </p>
          <Command command={handoff.compactLine} />
        </div>
      </div>
      <div className="flex items-center gap-2 border-t p-4 sm:px-6">
        <output className={`grow tabular-nums ${tokens > budgetTokens ? 'text-failure' : 'text-muted'}`}>
          ~{formatCount(tokens)} of {formatCount(budgetTokens)} tokens
          {tokens > budgetTokens && ', over budget'}
        </output>
        <button type="button" className="control" onClick={() => save(markdown, handoff.sessionId)}>
          Save
        </button>
        <button
          type="button"
          aria-live="polite"
          className="control font-semibold"
          onClick={() => copy(markdown, showPreview)}
        >
          {copyLabel}
        </button>
      </div>
    </>
  )
}
