import { type ReactNode, useState } from 'react'
import { useIsPrivate } from '../privacy/privacy.ts'
import { useChangeSearch } from '../url/filter.ts'

const MOST_SEARCH_CHARS = 500

type SearchFieldProps = { label: string; placeholder: string; words: string }

/** Edits `q` in the URL. */
export function SearchField({ label, placeholder, words }: SearchFieldProps): ReactNode {
  const changeSearch = useChangeSearch<{ q: string }>()
  const isPrivate = useIsPrivate()
  // The URL follows a keystroke a moment later; until it has, the field shows what was typed.
  const [typed, setTyped] = useState<string | null>(null)
  if (typed === words) setTyped(null)

  return (
    <input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={MOST_SEARCH_CHARS}
      className={`control w-full sm:w-72 ${isPrivate ? 'not-placeholder-shown:[-webkit-text-security:disc]' : ''}`}
      value={typed ?? words}
      onChange={({ target }) => {
        setTyped(target.value)
        // One search is one step in the history, however many keys it took.
        changeSearch({ q: target.value || undefined }, { replace: words !== '' })
      }}
    />
  )
}
