import type { ReactNode } from 'react'

export type Option = { value: string; label: string }

type SelectProps = { label: string; options: Option[]; value: string; onChange: (value: string) => void }

/** Options are numbered in the page, so that a hidden project's path is not left in an attribute. */
export function Select({ label, options, value, onChange }: SelectProps): ReactNode {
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
        onChange={(event) => onChange(options[event.target.selectedIndex]?.value ?? value)}
        className="control absolute inset-0 block w-full appearance-none truncate pr-6"
      >
        {options.map((option, index) => (
          <option key={option.value} value={index}>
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
