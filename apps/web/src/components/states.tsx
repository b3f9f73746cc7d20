import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ApiError } from '../api/client.ts'
import { Private } from '../privacy/private.tsx'

export function Skeleton({ height }: { height: number }): ReactNode {
  return (
    <div aria-busy className="rounded-md bg-line/50 motion-safe:animate-pulse" style={{ height }}>
      <span className="sr-only">Loading</span>
    </div>
  )
}

type EmptyStateProps = { title: string; height?: number; children?: ReactNode }

export function EmptyState({ title, height = 120, children }: EmptyStateProps): ReactNode {
  return (
    <div
      className="flex flex-col items-center justify-center gap-2 text-center"
      style={{ minHeight: height }}
    >
      <p className="font-semibold">{title}</p>
      {children && <div className="max-w-md text-muted">{children}</div>}
    </div>
  )
}

/** An empty state in place of a whole card. */
export function EmptyPanel(props: EmptyStateProps): ReactNode {
  return (
    <div className="panel">
      <EmptyState {...props} />
    </div>
  )
}

type ErrorStateProps = { what: string; error: Error; onRetry: () => void; height?: number }

export function ErrorState({ what, error, onRetry, height }: ErrorStateProps): ReactNode {
  return (
    <div
      role="alert"
      className="flex flex-col items-center justify-center gap-2 text-center"
      style={{ minHeight: height }}
    >
      <p className="font-semibold text-failure">Could not load {what}</p>
      <p className="max-w-xl wrap-anywhere text-muted">
        {error instanceof ApiError ? (
          <Private standIn={`The server answered with status ${error.statusCode}.`}>{error.message}</Private>
        ) : (
          'The server did not answer. Check that tidemark is still running.'
        )}
      </p>
      <button type="button" className="control" onClick={onRetry}>
        Try again
      </button>
    </div>
  )
}

type LoadedProps<Answer> = {
  query: UseQueryResult<Answer>
  /** A noun that completes "Could not load …". */
  what: string
  /** The content's height in pixels, so that nothing moves when it arrives. */
  height: number
  children: (answer: Answer) => ReactNode
}

/** A card's content in its three states. Old figures stay on screen during a refresh, and if it fails. */
export function Loaded<Answer>({ query, what, height, children }: LoadedProps<Answer>): ReactNode {
  const { data, error, refetch } = query
  if (data === undefined) {
    if (error === null) return <Skeleton height={height} />
    return <ErrorState what={what} error={error} height={height} onRetry={() => void refetch()} />
  }
  return (
    <>
      {/* An unreachable server is reported once, at the top of the page. */}
      {error instanceof ApiError && (
        <p role="alert" className="mb-4 text-xs text-failure">
          Could not refresh {what}; these figures may be out of date.{' '}
          <button type="button" className="link" onClick={() => void refetch()}>
            Try again
          </button>
        </p>
      )}
      {children(data)}
    </>
  )
}
