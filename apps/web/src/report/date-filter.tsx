import { type ReactNode, useState } from 'react'
import { DayRange } from '../components/day-range.tsx'
import { Select } from '../components/select.tsx'
import { useChangeSearch, useFilter } from '../url/filter.ts'

const CUSTOM = 'custom'

const PRESETS = [
  { value: '', label: 'All time' },
  { value: 'today', label: 'Today' },
  { value: '7d', label: 'Last 7 days' },
  { value: '30d', label: 'Last 30 days' },
  { value: '90d', label: 'Last 90 days' },
]

export function DateFilter(): ReactNode {
  const { since = '', until } = useFilter()
  const changeSearch = useChangeSearch()
  const [isChoosing, setIsChoosing] = useState(false)
  const isPreset = until === undefined && PRESETS.some(({ value }) => value === since)
  // Once a day is in the URL, the URL alone decides, so that Back and "Clear filters" close the fields.
  if (isChoosing && !isPreset) setIsChoosing(false)
  const isCustom = isChoosing || !isPreset

  function choose(value: string): void {
    setIsChoosing(value === CUSTOM)
    if (value !== CUSTOM) changeSearch({ since: value || undefined, until: undefined })
  }

  return (
    <>
      <Select
        label="Dates"
        options={[...PRESETS, { value: CUSTOM, label: 'Custom dates' }]}
        value={isCustom ? CUSTOM : since}
        onChange={choose}
      />
      {isCustom && <DayRange days={{ since, until }} onChange={changeSearch} />}
    </>
  )
}
