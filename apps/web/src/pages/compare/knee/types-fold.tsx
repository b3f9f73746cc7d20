import type { SessionType } from '@tidemark/contract/pages/enums'
import type { AgentKnee, KneeView } from '@tidemark/contract/pages/knee'
import { capitalise, SESSION_TYPE_MEANINGS } from '@tidemark/contract/words/compare'
import { countOf, formatCount, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Figure, Hinted, Unknown } from '../../../components/figure.tsx'
import { CountLink } from '../../../components/figure-link.tsx'
import { FoldedCard } from '../../../components/fold.tsx'
import { type Column, numberColumn, Table } from '../../../components/table.tsx'
import { Footnote } from '../notes.tsx'
import { useAgentFilter } from '../search.ts'

type Row = KneeView & { sessionType?: SessionType }

export function TypesFold({ knee: { agent, overall, byType } }: { knee: AgentKnee }): ReactNode {
  const ofAgent = useAgentFilter(agent)
  const columns: Column<Row>[] = [
    {
      header: 'Type',
      cell: ({ sessionType: type }) =>
        type ? <Hinted hint={SESSION_TYPE_MEANINGS[type]}>{capitalise(type)}</Hinted> : 'All',
    },
    numberColumn('Sessions', ({ sessionType: type, sessionCount }) => (
      <CountLink
        to="/sessions"
        search={{ ...ofAgent, type, traced: type ? undefined : true }}
        count={sessionCount}
      />
    )),
    numberColumn('Slips at', (row) => <KneeCell {...row} />),
    numberColumn('First compaction', (row) => <FirstRoundCell {...row} />),
  ]
  return (
    <FoldedCard title="By type of session">
      <Table<Row> label="Sizes by type of session" columns={columns} rows={[overall, ...byType]} />
      <Footnote>
        A session’s type comes from what it did. The first compaction is the median of the compacted sessions.
      </Footnote>
    </FoldedCard>
  )
}

function KneeCell({ finding, kneeTokens, sentence }: Row): ReactNode {
  return (
    <Hinted hint={sentence}>
      {finding === 'knee' && <b className="font-semibold">~{formatTokens(kneeTokens)}</b>}
      {finding === 'none' && 'None found'}
      {finding === 'not-enough-data' && <span className="text-muted">Too few</span>}
    </Hinted>
  )
}

function FirstRoundCell({ firstRound }: Row): ReactNode {
  if (firstRound === null) return <Unknown reason="under 3 compacted sessions" />
  return (
    <>
      <Figure value={firstRound.medianContextTokens} unit="tokens" />
      <div className="text-xs text-muted">
        call {formatCount(firstRound.medianCalls)}
        <span className="max-sm:hidden">, in {countOf(firstRound.sessionCount, 'session')}</span>
      </div>
    </>
  )
}
