import { type ReactNode, useState } from 'react'

type FoldProps = {
  title: string
  /** For a link that leads to something inside. */
  startsOpen?: boolean
  children: ReactNode
}

/** A card that is one click away. Its content is neither drawn nor fetched until then. */
export function Fold({ title, startsOpen = false, children }: FoldProps): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen)
  return (
    <section aria-label={title} className="panel py-0">
      <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
        <summary className="rounded-xs py-4 font-semibold marker:text-rest">{title}</summary>
        {isOpen && <div className="grid grid-cols-1 gap-4 pb-4 sm:pb-6">{children}</div>}
      </details>
    </section>
  )
}
