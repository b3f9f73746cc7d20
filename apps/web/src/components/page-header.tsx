import { type ReactNode, useEffect } from 'react'

type PageHeaderProps = {
  /** Names the browser tab. Mask it if it is private. */
  title: string
  /** The page's answer in one sentence; undefined while it loads. */
  headline: ReactNode
  /** After a failure the title stands in for the headline. */
  hasFailed?: boolean
  /** The period and sample size. */
  detail?: ReactNode
  /** Filters or other controls, opposite the detail. */
  children?: ReactNode
}

export function PageHeader({ title, headline, hasFailed, detail, children }: PageHeaderProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Tidemark`
  }, [title])

  return (
    <div>
      <h1 className="text-xl font-semibold text-balance wrap-anywhere md:text-3xl">
        {headline ?? (hasFailed ? title : <HeadlineSkeleton title={title} />)}
      </h1>
      <div className="mt-2 flex min-h-8 flex-wrap items-center justify-between gap-x-6 gap-y-4">
        <div className="min-w-0 text-muted">{detail}</div>
        {children}
      </div>
    </div>
  )
}

function HeadlineSkeleton({ title }: { title: string }): ReactNode {
  return (
    <span aria-busy className="block h-lh w-3/4 rounded-md bg-line/50 motion-safe:animate-pulse">
      <span className="sr-only">{title}</span>
    </span>
  )
}
