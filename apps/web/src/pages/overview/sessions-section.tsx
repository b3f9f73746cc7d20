import { countOf, formatBytes, formatCount } from '@tidemark/contract/format'
import type { Overview } from '@tidemark/contract/overview'
import type { ReactNode } from 'react'
import { COLORS } from '../../charts/chart-style.ts'
import { Swatch } from '../../charts/legend.tsx'
import { Card } from '../../components/card.tsx'
import { Figure } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Select } from '../../components/select.tsx'
import { Stat } from '../../components/stat.tsx'
import { Loaded } from '../../components/states.tsx'
import { useSessionTitle } from '../../privacy/privacy.ts'
import { useChangeSearch } from '../../url/filter.ts'
import type { OverviewSearch } from './search.ts'
import { useOverview } from './use-overview.ts'

const FLOORS_BYTES = [0, 10_000, 50_000, 100_000, 500_000, 1_000_000, 5_000_000]

export function SessionsSection(): ReactNode {
  const query = useOverview()
  return (
    <Card title="Sessions" actions={query.data && <FloorSelect minBytes={query.data.minBytes} />}>
      <Loaded query={query} what="the sessions" height={272}>
        {(overview) => <SessionGroups {...overview} />}
      </Loaded>
    </Card>
  )
}

function FloorSelect({ minBytes }: { minBytes: number }): ReactNode {
  const changeSearch = useChangeSearch<OverviewSearch>()
  const floors = [...new Set([...FLOORS_BYTES, minBytes])].toSorted((a, b) => a - b)
  return (
    <div className="-my-1.5">
      <Select
        label="Size floor"
        options={floors.map((bytes) => ({
          value: String(bytes),
          label: bytes === 0 ? 'Any size' : `${formatBytes(bytes)} or more`,
        }))}
        value={String(minBytes)}
        onChange={(bytes) => changeSearch({ minBytes: Number(bytes) })}
      />
    </div>
  )
}

function SessionGroups({
  minBytes,
  sessionCount,
  belowFloorCount,
  compacted,
  neverCompacted,
  roundsUnknown,
  mostRounds,
}: Overview): ReactNode {
  const titleOf = useSessionTitle()
  const groups = [
    { label: 'Compacted', color: COLORS.round, search: { minBytes, minRounds: 1 }, ...compacted },
    { label: 'Not compacted', color: COLORS.rest, search: { minBytes, maxRounds: 0 }, ...neverCompacted },
  ]
  return (
    <>
      <dl>
        <Stat label="Sessions counted">
          <FigureLink to="/sessions" search={{ minBytes }}>
            {formatCount(sessionCount)}
          </FigureLink>{' '}
          {belowFloorCount > 0 && (
            <span className="text-xs font-normal text-muted">
              and{' '}
              <FigureLink to="/sessions" search={{ maxBytes: minBytes - 1 }}>
                {formatCount(belowFloorCount)} smaller
              </FigureLink>
              , left out
            </span>
          )}
        </Stat>
      </dl>
      <div aria-hidden className="my-4 flex h-3 gap-0.5 overflow-hidden rounded-xs">
        {sessionCount === 0 && <span className="grow bg-wash" />}
        {groups.map(
          ({ label, color, sessionCount }) =>
            sessionCount > 0 && (
              <span key={label} className="min-w-0.5" style={{ flexGrow: sessionCount, background: color }} />
            ),
        )}
      </div>
      <dl className="grid grid-cols-2 gap-4">
        {groups.map(({ label, color, search, sessionCount, medianBytes }) => (
          <Stat
            key={label}
            label={
              <>
                <Swatch color={color} /> {label}
              </>
            }
            note={
              <>
                Median size <Figure value={medianBytes} unit="bytes" reason="no such session" />
              </>
            }
          >
            <FigureLink to="/sessions" search={search}>
              {formatCount(sessionCount)}
            </FigureLink>
          </Stat>
        ))}
      </dl>
      {roundsUnknown.sessionCount > 0 && (
        <p className="mt-2 text-xs text-muted">
          Unknown for{' '}
          <FigureLink to="/sessions" search={{ minBytes, hidesRounds: true }}>
            {countOf(roundsUnknown.sessionCount, 'session')}
          </FigureLink>
        </p>
      )}
      {mostRounds && (
        <dl className="mt-4 border-t pt-4">
          <Stat
            label="Most in one session"
            note={<span className="block truncate">{titleOf(mostRounds)}</span>}
          >
            <FigureLink
              to="/sessions/$agent/$sessionId"
              params={{ agent: mostRounds.agent, sessionId: mostRounds.sessionId }}
            >
              {countOf(mostRounds.roundCount, 'round')}
            </FigureLink>
          </Stat>
        </dl>
      )}
    </>
  )
}
