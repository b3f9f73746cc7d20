import { useMutation } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { Document, DocumentQuery } from '@tidemark/contract/pages/document'
import { type ReactNode, useState } from 'react'
import { getJson } from '../../api/client.ts'
import { saveFile } from '../../components/save-file.ts'
import { useIsPrivate } from '../../privacy/privacy.ts'
import { useFilter } from '../../url/filter.ts'

type Choice = Pick<DocumentQuery, 'format' | 'withNames'>

const TYPES = { html: 'text/html', md: 'text/markdown' }

const OTHER_CHOICES: (Choice & { label: string })[] = [
  { label: 'Markdown', format: 'md', withNames: false },
  { label: 'Page with names', format: 'html', withNames: true },
  { label: 'Markdown with names', format: 'md', withNames: true },
]

/** One click saves the page without names. Names take a choice each time, and none is offered while they are hidden. */
export function SaveReport(): ReactNode {
  const [filter, { minBytes }, isPrivate] = [useFilter(), useSearch({ from: '/' }), useIsPrivate()]
  const [isOpen, setIsOpen] = useState(false)
  const { mutate, isPending, isError } = useMutation({
    networkMode: 'always',
    async mutationFn({ format, withNames }: Choice) {
      const { fileName, text } = await getJson<Document>('document', {
        ...filter,
        minBytes,
        format,
        withNames,
      })
      saveFile(fileName, text, TYPES[format])
    },
  })
  const save = (choice: Choice): void => {
    setIsOpen(false)
    if (!isPending) mutate(choice)
  }
  return (
    <div
      role="presentation"
      className="relative ml-auto flex items-center"
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setIsOpen(false)}
      onKeyDown={({ key }) => key === 'Escape' && setIsOpen(false)}
    >
      {isError && (
        <span role="alert" className="mr-2 text-xs text-failure">
          Could not make the report. Try again.
        </span>
      )}
      <button
        type="button"
        data-hint="One page to send, with no names"
        aria-disabled={isPending}
        className="control rounded-r-none aria-disabled:cursor-progress aria-disabled:text-muted"
        onClick={() => save({ format: 'html', withNames: false })}
      >
        Save report
      </button>
      <button
        type="button"
        aria-label="Other ways to save"
        aria-expanded={isOpen}
        className="control -ml-px rounded-l-none"
        onClick={() => setIsOpen(!isOpen)}
      >
        <svg aria-hidden width={10} height={6} className="fill-none stroke-muted">
          <path d="M1 1l4 4 4-4" strokeWidth={1.5} strokeLinecap="round" strokeLinejoin="round" />
        </svg>
      </button>
      {isOpen && (
        <div className="absolute top-9 right-0 z-10 grid min-w-full rounded-md border bg-card p-1">
          {OTHER_CHOICES.filter(({ withNames }) => !withNames || !isPrivate).map((choice) => (
            <button
              key={choice.label}
              type="button"
              className="h-8 rounded-xs px-2 text-left whitespace-nowrap hover:bg-wash"
              // Safari gives a button no focus, so pressing one would close the list before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => save(choice)}
            >
              {choice.label}
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
