import { type ReactNode, useState } from 'react'

const DAY = /^[1-9]\d{3}-\d\d-\d\d$/

/** A date input. Any other spelling, such as 30d from a link, shows as a chip that removes it. */
export function DayField({
  label,
  value,
  onChange,
}: {
  label: string
  value: string
  onChange: (day: string) => void
}): ReactNode {
  // While a day is being typed it is not one yet, and stays out of the URL.
  const [draft, setDraft] = useState<string | null>(null)
  // The field keeps its focus when Back changes the day.
  const [draftedFrom, setDraftedFrom] = useState(value)
  if (draftedFrom !== value) {
    setDraftedFrom(value)
    setDraft(null)
  }
  if (value !== '' && !DAY.test(value)) {
    return (
      <button
        type="button"
        className="control"
        aria-label={`${label}: ${value}. Remove`}
        onClick={() => onChange('')}
      >
        {value} ×
      </button>
    )
  }
  return (
    <input
      type="date"
      aria-label={label}
      className={`control min-w-0 ${value === '' ? 'not-focus:text-muted' : ''}`}
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value)
        if (DAY.test(target.value)) onChange(target.value)
      }}
      onBlur={() => {
        if (draft === '' && value !== '') onChange('')
        setDraft(null)
      }}
    />
  )
}
