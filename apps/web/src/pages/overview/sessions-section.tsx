import { useSearch } from '@tanstack/react-router'
import type { Overview } from '@tidemark/contract/pages/overview'
import { formatBytes, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Figure } from '../../components/figure.tsx'
import { CountLink, FigureLink } from '../../components/figure-link.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { numberOptions, Select } from '../../components/select.tsx'
import { Stat } from '../../components/stat.tsx'
import { Loaded } from '../../components/states.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { type OverviewSearch, useOverview } from './queries.ts'

const FLOORS_BYTES = [0, 10_000, 50_000, 100_000, 500_000, 1_000_000, 5_000_000]

export function SessionsSection(): ReactNode {
  const query = useOverview()
  const { minBytes } = useSearch({ from: '/' })
  return (
    <FoldedCard title="Which sessions are counted" startsOpen={minBytes !== undefined}>
      {query.data && <FloorSelect minBytes={query.data.minBytes} />}
      <Loaded query={query} what="the sessions" height={72}>
        {(overview) => <SessionGroups {...overview} />}
      </Loaded>
    </FoldedCard>
  )
}

function FloorSelect({ minBytes }: { minBytes: number }): ReactNode {
  const changeSearch = useChangeSearch<OverviewSearch>()
  return (
    <div className="w-fit">
      <Select
        label="Size floor"
        options={numberOptions(FLOORS_BYTES, minBytes, (bytes) =>
          bytes === 0 ? 'Any size' : `${formatBytes(bytes)} or more`,
        )}
        value={minBytes}
        onChange={(bytes) => changeSearch({ minBytes: bytes })}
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
}: Overview): ReactNode {
  const groups = [
    { label: 'Compacted', search: { minBytes, minRounds: 1 }, ...compacted },
    { label: 'Not compacted', search: { minBytes, maxRounds: 0 }, ...neverCompacted },
  ].filter(() => sessionCount === 0 || roundsUnknown.sessionCount < sessionCount)
  return (
    <>
      <dl className="flex flex-wrap gap-x-12 gap-y-4">
        <Stat label="Sessions counted">
          <CountLink to="/sessions" search={{ minBytes }} count={sessionCount} />{' '}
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
        {groups.map(({ label, search, sessionCount, medianBytes }) => (
          <Stat
            key={label}
            label={label}
            note={
              <>
                Median size <Figure value={medianBytes} unit="bytes" reason="no such session" />
              </>
            }
          >
            <CountLink to="/sessions" search={search} count={sessionCount} />
          </Stat>
        ))}
      </dl>
      {roundsUnknown.sessionCount > 0 && (
        <p className="mt-2 text-xs text-muted">
          Unknown for{' '}
          <CountLink
            to="/sessions"
            search={{ minBytes, hidesRounds: true }}
            count={roundsUnknown.sessionCount}
            noun="session"
          />
        </p>
      )}
    </>
  )
}
