import { type ReactNode, useId } from 'react'
import type { ChoiceProps } from './select.tsx'

/** A choice among a few options, as radio buttons. */
export function Segmented<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId()
  return (
    <div role="radiogroup" aria-label={label} className="inline-flex flex-wrap rounded-md bg-wash p-0.5">
      {options.map((option) => (
        <label
          key={option.label}
          className="relative flex h-7 items-center rounded-sm border border-transparent px-2 whitespace-nowrap text-muted outline-context hover:text-ink has-checked:border-line has-checked:bg-card has-checked:text-ink has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {option.label}
        </label>
      ))}
    </div>
  )
}
