import { type ReactNode, useState } from 'react'

const DAY = /^[1-9]\d{3}-\d\d-\d\d$/

type Days = { since?: string; until?: string }

export function DayRange({ days, onChange }: { days: Days; onChange: (change: Days) => void }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-2">
      <DayField label="First day" value={days.since} onChange={(since) => onChange({ since })} />
      <span className="text-muted">to</span>
      <DayField label="Last day" value={days.until} onChange={(until) => onChange({ until })} />
    </span>
  )
}

type DayFieldProps = { label: string; value?: string; onChange: (day: string | undefined) => void }

/** A date input. Any other spelling, such as 30d from a link, shows as a chip that removes it. */
function DayField({ label, value = '', onChange }: DayFieldProps): ReactNode {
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
        onClick={() => onChange(undefined)}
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
        if (draft === '' && value !== '') onChange(undefined)
        setDraft(null)
      }}
    />
  )
}
