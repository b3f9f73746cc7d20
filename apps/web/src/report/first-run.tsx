import { Link } from '@tanstack/react-router'
import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { isIndexing, useLive } from '../api/live.ts'
import { useApi } from '../api/use-api.ts'
import { Card } from '../components/card.tsx'
import { Command } from '../components/command.tsx'
import { FoldersTable } from '../components/folders-table.tsx'
import { PageHeader } from '../components/page-header.tsx'
import { Loaded, Skeleton } from '../components/states.tsx'
import { Private } from '../privacy/private.tsx'

/** What every report shows while the index holds no session. */
export function FirstRun(): ReactNode {
  const { status } = useLive()
  if (status === null || !isIndexing(status))
    return status?.sync ? <NothingSynced problem={status.sync.problem} /> : <NoTranscripts />
  return (
    <>
      <PageHeader
        title="Reading"
        headline="Looking for transcripts…"
        detail="Figures appear as they are read."
      />
      <Skeleton height={400} />
    </>
  )
}

function NothingSynced({ problem }: { problem: string | null }): ReactNode {
  return (
    <PageHeader
      title="No sessions yet"
      headline="No session has been synced yet."
      detail={
        <>
          {problem === null ? (
            <>
              Sessions appear here by themselves once a machine has run <code>tidemark sync</code>.
            </>
          ) : (
            <Private standIn="Syncing needs attention.">{problem}</Private>
          )}{' '}
          <Link to="/sources" className="link">
            See Sources
          </Link>
        </>
      }
    />
  )
}

function NoTranscripts(): ReactNode {
  const sources = useApi<Sources>('sources')
  return (
    <>
      <PageHeader
        title="No transcripts found"
        headline={sources.data?.fileCount ? 'No sessions in the files found.' : 'No transcripts found.'}
        detail="Start a session with your coding agent, and it appears here by itself."
      />
      <Card
        title="Where Tidemark looked"
        actions={
          <Link to="/sources" className="link">
            See Sources
          </Link>
        }
      >
        <Loaded query={sources} what="the folders" height={100}>
          {({ folders }) => <FoldersTable folders={folders} />}
        </Loaded>
      </Card>
      <div className="grid gap-6 md:grid-cols-2">
        <Card
          title="Try it on simulated sessions"
          note="The demo has an index of its own, so it never mixes with your figures."
        >
          <Command command="tidemark --demo" />
          <p className="my-2 text-xs text-muted">Or, in a clone of the repository:</p>
          <Command command="npm start -- --demo" />
        </Card>
        <Card
          title="Read another folder"
          note="For transcripts kept elsewhere, such as a copy from another machine."
        >
          <Command command="tidemark --source PATH" />
          <p className="mt-2 text-xs text-muted">
            To read it every time, list it under <code>sources</code> in <code>config.json</code>.
          </p>
        </Card>
      </div>
    </>
  )
}
