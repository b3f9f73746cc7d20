import type { Safety } from '@tidemark/contract/pages/sources'
import type { Progress } from '@tidemark/contract/pages/status'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { isBulkIndexing, useLive } from '../api/live.ts'
import { useApi } from '../api/use-api.ts'
import { Path } from '../components/path.tsx'
import { Private } from '../privacy/private.tsx'

const NOTICE = 'rounded-lg border bg-card px-4 py-2'

/** Says why the figures on screen may be incomplete or old. */
export function ServerNotice(): ReactNode {
  const { status, isLost, isSignedOut } = useLive()
  if (isSignedOut) {
    return (
      <Failure title="Signed out.">
        Open the address that Tidemark printed when it started, or add <code>?token=</code> and what{' '}
        <code>tidemark token</code> prints to this one. This page then catches up by itself.
      </Failure>
    )
  }
  if (isLost) {
    return (
      <Failure title="Connection lost.">
        These figures are no longer live. They catch up by themselves once tidemark runs again.
      </Failure>
    )
  }
  if (status?.progress.phase === 'failed') {
    return (
      <Failure title="Indexing stopped.">
        <Private standIn="The reason is hidden.">{status.progress.error}</Private> These figures are what was
        read until then; run <code>tidemark doctor</code> for more.
      </Failure>
    )
  }
  return status && isBulkIndexing(status) && <IndexProgress {...status.progress} />
}

function Failure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <p role="alert" className={`${NOTICE} border-failure/50 wrap-anywhere`}>
      <strong className="font-semibold text-failure">{title}</strong> {children}
    </p>
  )
}

function IndexProgress({ phase, doneCount, totalCount }: Progress): ReactNode {
  const isReading = phase !== 'analysing'
  const activity = isReading ? 'Reading transcripts' : 'Finding outcomes'
  return (
    <div className={`${NOTICE} flex flex-wrap items-center gap-x-4 gap-y-1`}>
      <span className="font-semibold">{activity}</span>
      <progress
        aria-label={activity}
        value={doneCount}
        max={totalCount}
        className="h-1 grow appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-ink [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-ink"
      />
      <span className="text-muted tabular-nums">
        {formatCount(doneCount)} of {countOf(totalCount, isReading ? 'file' : 'session')}
      </span>
    </div>
  )
}

export function DamageNotice(): ReactNode {
  const latest = useApi<Safety>('safety').data?.setAside[0]
  if (!latest?.isNews) return null
  return (
    <Failure title={`The index was ${latest.wasEmpty ? 'missing' : 'damaged'}, and has been rebuilt.`}>
      {latest.note} What was left of it is in <Path path={latest.folder} />; deleting that folder ends this
      notice.
    </Failure>
  )
}
