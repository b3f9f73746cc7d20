import { Link } from '@tanstack/react-router'
import type { SessionView } from '@tidemark/contract/pages/session'
import type { ReactNode } from 'react'
import { ApiError } from '../../api/client.ts'
import { isIndexing, useLive } from '../../api/live.ts'
import { useApi } from '../../api/use-api.ts'
import { FoldedCard } from '../../components/fold.tsx'
import { PageHeader } from '../../components/page-header.tsx'
import { Loaded } from '../../components/states.tsx'
import { useSessionTitle } from '../../privacy/privacy.ts'
import { ChainCard } from './chain/chain-card.tsx'
import { ContextCard } from './chart/context-card.tsx'
import { GenerationsCard } from './generations-card.tsx'
import { HandoffSheet } from './handoff/handoff-sheet.tsx'
import { useLaneName } from './lanes/lane-name.ts'
import { LiveCard } from './live/live-card.tsx'
import { OutcomeCard } from './outcome-card.tsx'
import { useListedRounds } from './rounds/listed-rounds.ts'
import { RoundCard } from './rounds/round-card.tsx'
import { RoundLines } from './rounds/round-lines.tsx'
import { RoundsTable } from './rounds/rounds-table.tsx'
import { HasText, useSessionPath, useSessionSearch, ViewLink } from './route.tsx'
import { SessionDetail } from './session-detail.tsx'
import { TranscriptSheet } from './transcript/transcript-sheet.tsx'
import { HeaviestItems } from './window/heaviest-items.tsx'

const CHART_CARD_HEIGHT_PX = 406

export function SessionPage(): ReactNode {
  const path = useSessionPath()
  const query = useApi<SessionView>(path)
  const titleOf = useSessionTitle()
  const view = query.data
  if (query.error instanceof ApiError && query.error.statusCode === 404) return <NotIndexed />
  return (
    <>
      <PageHeader
        title={view ? titleOf(view.session) : 'Session'}
        headline={view?.headline}
        hasFailed={query.isError}
        detail={view && <SessionDetail view={view} />}
      >
        {view && !view.elsewhere && view.lanes.length > 0 && (
          <ViewLink change={{ handoff: 'open' }} className="control">
            Write a handoff
          </ViewLink>
        )}
      </PageHeader>
      <Loaded query={query} what="this session" height={CHART_CARD_HEIGHT_PX}>
        {(loaded) => <SessionCards key={path} view={loaded} />}
      </Loaded>
    </>
  )
}

function SessionCards({ view }: { view: SessionView }): ReactNode {
  const search = useSessionSearch()
  const nameOf = useLaneName(view.lanes)
  const laneNamed = (name?: string) => view.lanes.find(({ lane }) => lane === name)
  const rounds = view.lanes.flatMap((lane) => lane.rounds)
  const round = rounds.find(({ recordId }) => recordId === search.round)
  const listed = useListedRounds(rounds, round)
  const charted = laneNamed(search.lane) ?? laneNamed(round?.lane) ?? view.lanes[0]
  const hasText = !view.elsewhere
  const read = hasText && laneNamed(search.transcript)
  return (
    <HasText value={hasText}>
      <LiveCard session={view.session} />
      {charted && <ContextCard view={view} lane={charted} openRound={round} />}
      {search.round !== undefined && !round && (
        <p className="text-failure">The compaction in this address is not in this session.</p>
      )}
      {rounds.length > 0 && <RoundLines view={view} rounds={listed} />}
      {round && <RoundCard round={round} rounds={rounds} laneName={nameOf(round.lane)} />}
      {rounds.length > 0 && <RoundsTable lanes={view.lanes} rounds={listed} />}
      {charted && charted.rounds.length > 0 && <GenerationsCard lane={charted} name={nameOf(charted.lane)} />}
      {hasText && charted && charted.contextTokens.length > 0 && (
        <FoldedCard title="Heaviest items" gist="What cost most to re-send">
          <HeaviestItems lane={charted.lane} />
        </FoldedCard>
      )}
      <OutcomeCard view={view} />
      <ChainCard sessionId={view.session.sessionId} />
      {hasText && search.handoff && <HandoffSheet />}
      {read && (
        <TranscriptSheet
          key={read.lane}
          lane={read}
          name={nameOf(read.lane)}
          isSourceGone={view.isSourceGone}
        />
      )}
    </HasText>
  )
}

function NotIndexed(): ReactNode {
  const { status } = useLive()
  const isOnItsWay = status !== null && isIndexing(status)
  return (
    <PageHeader
      title="Session not found"
      headline={isOnItsWay ? 'This session has not been read yet.' : 'This session is not in the index.'}
      detail={
        <>
          {isOnItsWay
            ? 'If its transcript is on this disk, it will appear here by itself. '
            : 'Check the address, or look for it by title, project or id. '}
          <Link to="/sessions" className="link">
            See all sessions
          </Link>
        </>
      }
    />
  )
}
