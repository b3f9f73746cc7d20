import { type ReactNode, useId } from 'react'
import { Explain } from './explain.tsx'

type CardProps = {
  title: string
  /** One line under the title: the unit, the method or the sample. */
  note?: ReactNode
  /** The formula that the note links to, as for `Explain`. */
  topic?: string
  /** Controls, a legend or a link, opposite the title. */
  actions?: ReactNode
  className?: string
  children: ReactNode
}

export function Card({ title, note, topic, actions, className = '', children }: CardProps): ReactNode {
  const titleId = useId()
  return (
    <section aria-labelledby={titleId} className={`panel ${className}`}>
      <div className="mb-4">
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <h2 id={titleId} className="min-w-0 font-semibold">
            {title}
          </h2>
          {actions && <div className="flex flex-wrap items-center gap-x-4 gap-y-2">{actions}</div>}
        </div>
        {note && (
          <p className="mt-1 max-w-3xl text-xs text-muted">
            {note} {topic && <Explain topic={topic} />}
          </p>
        )}
      </div>
      {children}
    </section>
  )
}
