import type { ReactNode } from 'react'

export type Option<Value> = { value: Value; label: string }

export type ChoiceProps<Value> = {
  label: string
  options: readonly Option<Value>[]
  value: Value
  onChange: (value: Value) => void
}

/** An option for each value, after one for choosing none of them. */
export function optionsWithAny<Value>(
  anyLabel: string,
  values: readonly Value[],
  labelOf: (value: Value) => string,
): Option<Value | undefined>[] {
  return [{ value: undefined, label: anyLabel }, ...values.map((value) => ({ value, label: labelOf(value) }))]
}

/** The offered numbers in order, with the chosen one among them, since a link can set any. */
export function numberOptions(
  offered: number[],
  chosen: number,
  labelOf: (value: number) => string,
): Option<number>[] {
  return [...new Set([...offered, chosen])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: labelOf(value) }))
}

/** Options are numbered in the page, so that a hidden project's path is not left in an attribute. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <span className="relative inline-flex min-w-0">
      {/* A select is as wide as its longest option. This unseen copy sizes it to the chosen one. */}
      <span
        aria-hidden
        data-label={options.find((option) => option.value === value)?.label}
        className="control invisible max-w-48 overflow-hidden pr-6.5 before:content-[attr(data-label)]"
      />
      <select
        aria-label={label}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange((options[event.target.selectedIndex] ?? { value }).value)}
        className="control absolute inset-0 block w-full appearance-none truncate pr-6"
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
      <svg
        aria-hidden
        width={10}
        height={6}
        className="pointer-events-none absolute top-3.25 right-2 fill-none stroke-muted"
      >
        <path d="M1 1l4 4 4-4" strokeWidth={1.5} strokeLinecap="round" strokeLinejoin="round" />
      </svg>
    </span>
  )
}
