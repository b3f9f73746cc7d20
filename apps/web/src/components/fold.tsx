import { type ReactNode, useState } from 'react'

type FoldProps = {
  title: ReactNode
  /** Set where a link leads to something inside. */
  startsOpen?: boolean
  className?: string
  children: ReactNode
}

/** A section that opens on a click. Its content is neither drawn nor fetched until then. */
export function Fold({ title, startsOpen = false, className, children }: FoldProps): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen)
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      className={className}
    >
      <summary className="rounded-xs py-2 wrap-anywhere marker:text-rest">{title}</summary>
      {isOpen && children}
    </details>
  )
}

type FoldedCardProps = Pick<FoldProps, 'startsOpen' | 'children'> & {
  title: string
  /** Shown even while folded. */
  gist?: ReactNode
}

export function FoldedCard({ title, gist, startsOpen, children }: FoldedCardProps): ReactNode {
  const heading = (
    <>
      <h2 className="mr-4 inline font-semibold">{title}</h2> <span className="text-muted">{gist}</span>
    </>
  )
  return (
    <section aria-label={title} className="panel py-2">
      <Fold title={heading} startsOpen={startsOpen}>
        <div className="grid grid-cols-1 gap-4 pt-2 pb-2 sm:pb-4">{children}</div>
      </Fold>
    </section>
  )
}
