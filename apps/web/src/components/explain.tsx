import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'

const FORMULAS_PATH: string = '/formulas'

/** A link from a figure to its formula. `topic` is the slug of a heading in `docs/costs.md` or `docs/memory.md`. */
export function Explain({ topic }: { topic: string }): ReactNode {
  const label = `How this is worked out: ${topic.replaceAll('-', ' ')}`
  return (
    <Link
      to={FORMULAS_PATH}
      hash={topic}
      aria-label={label}
      data-hint={label}
      className="-my-1 inline-flex size-6 shrink-0 items-center justify-center rounded-full align-middle text-muted hover:text-context"
    >
      <svg aria-hidden viewBox="0 0 16 16" className="size-3.5" fill="none" stroke="currentColor">
        <circle cx="8" cy="8" r="7" strokeWidth="1.2" />
        <path d="M6 6.4a2 2 0 1 1 3 1.7c-.6.4-1 .7-1 1.3M8 11.7v.1" strokeWidth="1.4" strokeLinecap="round" />
      </svg>
    </Link>
  )
}
