import type { Backtest, StrategyScore } from '@tidemark/contract/v1/commands'
import {
  describeKeeping,
  describeRest,
  formatPerHour,
  SCORE_MEANINGS,
  STRATEGY_NAMES,
} from '@tidemark/contract/words/advisor'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Command } from '../../components/command.tsx'
import { Figure } from '../../components/figure.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { type Column, figureColumn, Table } from '../../components/table.tsx'
import { HelpedLink } from './advisor-tabs.tsx'
import { useBacktest } from './queries.ts'
import { TrialControls } from './trial-controls.tsx'

const NOT_JUDGED = 'no call followed any suggestion'

function columnsOf({ autoRoundCount }: Backtest): Column<StrategyScore>[] {
  return [
    { header: 'Rule', cell: ({ strategy }) => STRATEGY_NAMES[strategy] },
    {
      header: 'In time',
      isNumeric: true,
      className: 'max-sm:whitespace-normal!',
      cell: ({ precededShare, precededRoundCount }) => (
        <>
          {autoRoundCount > 0 && (
            <span className="mr-3 text-xs font-normal text-muted max-sm:hidden">
              {formatCount(precededRoundCount)} of {formatCount(autoRoundCount)}
            </span>
          )}
          <span className="inline-block min-w-10">
            <Figure value={precededShare} unit="share" reason="no compaction was automatic" />
          </span>
        </>
      ),
    },
    figureColumn('In mid-task', 'midTaskShare', { unit: 'share', reason: NOT_JUDGED }),
    figureColumn('Same work', 'sameWorkShare', {
      unit: 'share',
      reason: NOT_JUDGED,
      className: 'max-sm:hidden',
    }),
    {
      header: 'Suggestions',
      isNumeric: true,
      className: 'max-sm:hidden',
      cell: ({ suggestionCount }) => formatCount(suggestionCount),
    },
    {
      header: 'Per hour',
      isNumeric: true,
      cell: ({ suggestionsPerHour }) => formatPerHour(suggestionsPerHour),
    },
  ]
}

function Scores({ found }: { found: Backtest }): ReactNode {
  if (found.sessionCount === 0) return <EmptyState title="No session to replay" />
  return (
    <div className="grid grid-cols-1 gap-4">
      <Table
        label="Backtest"
        columns={columnsOf(found)}
        rows={found.scores}
        rowClassName={({ strategy }) => (strategy === 'advisor' ? 'font-semibold' : '')}
      />
      <p className="max-w-3xl">{describeRest(found)}</p>
      <dl className="grid gap-x-6 gap-y-2 text-xs text-muted md:grid-cols-3">
        {SCORE_MEANINGS.map(([name, meaning]) => (
          <div key={name}>
            <dt className="font-semibold">{name}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      {found.paste !== null && (
        <div className="grid gap-2 border-t pt-4">
          <p>{describeKeeping(found.paste)}</p>
          <Command command={found.paste} />
          <HelpedLink paste={found.paste} />
        </div>
      )}
    </div>
  )
}

export function BacktestScores(): ReactNode {
  const query = useBacktest()
  return (
    <>
      <p className="text-muted">
        A replay that never sees what comes next. When strict, uncommitted or recent edits keep it quiet.
      </p>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        {query.data && <TrialControls settings={query.data.settings} />}
      </div>
      <div aria-busy={query.isPlaceholderData} className="aria-busy:opacity-60">
        <Loaded query={query} what="the backtest" height={260}>
          {(found) => <Scores found={found} />}
        </Loaded>
      </div>
    </>
  )
}
