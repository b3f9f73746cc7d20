import { pullRequestName } from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { useIsPrivate } from '../privacy/privacy.ts'

/** An arrow to the pull request's own site. The index holds only http and https addresses. */
export function PullRequestLink({ url }: { url: string }): ReactNode {
  if (useIsPrivate()) return null
  const label = `Open ${pullRequestName(url)} on ${new URL(url).host}`
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      aria-label={label}
      title={label}
      className="inline-grid size-6 -my-1 shrink-0 place-content-center rounded-xs text-muted hover:text-ink"
    >
      <svg aria-hidden width={10} height={10} className="fill-none stroke-current">
        <path d="M1 9l8-8M3 1h6v6" strokeWidth={1.5} strokeLinecap="round" strokeLinejoin="round" />
      </svg>
    </a>
  )
}
