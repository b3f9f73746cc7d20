import { Link } from '@tanstack/react-router'
import { pullRequestName } from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { PullRequestLink } from '../../components/pull-request-link.tsx'
import { useShowAll } from '../../components/show-all.tsx'
import { useIsPrivate } from '../../privacy/privacy.ts'
import { NO_FILTER } from '../../url/filter.ts'

const FIRST_SHOWN = 3

/** Each leads to what it cost over all its sessions, and to its own site. */
export function PullRequests({ urls }: { urls: string[] }): ReactNode {
  const [showsAll, showAllButton] = useShowAll(urls.length, FIRST_SHOWN, '')
  if (useIsPrivate() || urls.length === 0) return null
  return (
    <li className="flex flex-wrap items-baseline gap-x-2 gap-y-1">
      {urls.length === 1 ? 'Pull request' : 'Pull requests'}
      {(showsAll ? urls : urls.slice(0, FIRST_SHOWN)).map((url) => (
        <span key={url} className="wrap-anywhere">
          <Link
            to="/cost"
            search={{ ...NO_FILTER, view: 'spend', by: 'pull-request', pullRequest: url }}
            className="link"
          >
            {pullRequestName(url)}
          </Link>
          <PullRequestLink url={url} />
        </span>
      ))}
      {showAllButton}
    </li>
  )
}
