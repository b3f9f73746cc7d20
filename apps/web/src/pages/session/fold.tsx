import { type ReactNode, useId, useState } from 'react'

type FoldProps = { title: ReactNode; startsOpen?: boolean; className?: string; children: ReactNode }

/** What is one click away. Its content is neither drawn nor fetched until then. */
export function Fold({ title, startsOpen = false, className, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen)
  return (
    <details
      open={startsOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className={className}
    >
      <summary className="rounded-xs py-2 wrap-anywhere marker:text-rest">{title}</summary>
      {isOpen && children}
    </details>
  )
}

type FoldedCardProps = {
  title: string /** Shown even while folded. */
  gist?: ReactNode
  children: ReactNode
}

export function FoldedCard({ title, gist, children }: FoldedCardProps): ReactNode {
  const titleId = useId()
  return (
    <section aria-labelledby={titleId} className="panel py-2">
      <Fold
        title={
          <>
            <h2 id={titleId} className="mr-4 inline font-semibold">
              {title}
            </h2>{' '}
            <span className="text-muted">{gist}</span>
          </>
        }
      >
        <div className="pb-4">{children}</div>
      </Fold>
    </section>
  )
}
