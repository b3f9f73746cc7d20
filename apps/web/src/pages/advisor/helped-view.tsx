import { Link } from '@tanstack/react-router'
import type { AppliedChange, Helped, JudgedChange, MeasureChange } from '@tidemark/contract/pages/helped'
import { describeSides, MEASURE_WORDS, orUnknown } from '@tidemark/contract/words/helped'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { formatDate, formatPeriod } from '../../components/dates.ts'
import { Figure, Unknown } from '../../components/figure.tsx'
import { PageHeader } from '../../components/page-header.tsx'
import { Path } from '../../components/path.tsx'
import { Stat, Stats } from '../../components/stat.tsx'
import { Loaded } from '../../components/states.tsx'
import { type Column, numberColumn, Table } from '../../components/table.tsx'
import { Estimate, IntervalBar, reachOf } from '../compare/intervals.tsx'
import { AdvisorTabs } from './advisor-tabs.tsx'

const describePeriod = ({ from, to }: AppliedChange): string =>
  to === null ? `since ${formatDate(from)}` : formatPeriod({ from, to })

const figureOf = (
  header: string,
  field: 'before' | 'after' | 'promised',
  reason: string,
): Column<MeasureChange> =>
  numberColumn({ header, className: field === 'promised' ? '' : 'max-sm:hidden' }, (row) => {
    const { level, change } = MEASURE_WORDS[row.measure]
    const value = row[field]
    return value === null ? <Unknown reason={reason} /> : (field === 'promised' ? change : level)(value)
  })

/** Each bar is drawn against what a change of its measure would have to be to matter. */
const LEAST_REACH = { cost: 0.3, rounds: 0.5 }

function Measures({ measures }: JudgedChange): ReactNode {
  const columns: Column<MeasureChange>[] = [
    {
      header: 'Measure',
      cell: ({ measure, before, after }) => (
        <>
          {MEASURE_WORDS[measure].name}
          <div className="text-xs text-muted sm:hidden">
            {[before, after].map((value) => orUnknown(value, MEASURE_WORDS[measure].level)).join(' → ')}
          </div>
        </>
      ),
    },
    figureOf('Before', 'before', 'not recorded'),
    figureOf('After', 'after', 'not recorded'),
    ...(measures.some(({ promised }) => promised !== null) ? [figureOf('Promised', 'promised', 'none')] : []),
    numberColumn('Like for like', ({ measure, change }) => (
      <Estimate interval={change} format={MEASURE_WORDS[measure].change} reason="too few to compare" />
    )),
  ]
  const bars: Column<MeasureChange> = {
    header: 'Less · more',
    className: 'w-1/3 max-md:hidden md:pl-12 md:text-center',
    cell: ({ measure, change }) => (
      <div className="flex">
        <IntervalBar
          interval={change}
          reach={reachOf([change], LEAST_REACH[measure])}
          className={measure === 'cost' ? 'text-context' : 'text-round'}
        />
      </div>
    ),
  }
  const hasChange = measures.some(({ change }) => change !== null)
  return <Table label="Before and after" columns={hasChange ? [...columns, bars] : columns} rows={measures} />
}

function Judged({ judged }: { judged: JudgedChange }): ReactNode {
  const { meaning, counts, caveats } = judged
  return (
    <>
      <p className="max-w-3xl">{meaning}</p>
      {counts.length > 0 && (
        <Card title="Known exactly">
          <Stats>
            {counts.map(({ label, value, note }) => (
              <Stat key={label} label={label} note={note}>
                <Figure value={value} unit="count" reason={note} />
              </Stat>
            ))}
          </Stats>
        </Card>
      )}
      {judged.afterSessionCount > 0 && (
        <Card title="Before and after" note={describeSides(judged)} topic="before-and-after-a-change">
          <Measures {...judged} />
        </Card>
      )}
      {caveats.length > 0 && <p className="max-w-3xl text-xs text-muted">{caveats.join(' ')}</p>}
    </>
  )
}

function OtherChanges({ changes }: { changes: AppliedChange[] }): ReactNode {
  return (
    <Card title="Your other changes">
      <ul className="grid gap-2">
        {changes.map((change) => (
          <li key={change.id}>
            <Link to="/advisor" search={{ view: 'helped', change: change.id }} className="link">
              {change.title}
            </Link>{' '}
            {change.project && <Path path={change.project} />}{' '}
            <span className="text-muted">{describePeriod(change)}</span>
          </li>
        ))}
      </ul>
    </Card>
  )
}

/** It has no filters, since a change is judged on the sessions that it covers. */
export function HelpedView({ change }: { change: number | undefined }): ReactNode {
  const query = useApi<Helped>('advisor/helped', { change })
  const shown = query.data?.judged
  return (
    <>
      <PageHeader
        title="Did it help?"
        headline={query.data?.headline}
        hasFailed={query.isError}
        detail={
          shown && (
            <>
              {shown.title} {shown.project && <Path path={shown.project} />} · {describePeriod(shown)}
            </>
          )
        }
      />
      <AdvisorTabs current="helped" />
      <Loaded query={query} what="the result" height={320}>
        {({ judged, changes }) =>
          judged ? (
            <>
              <Judged judged={judged} />
              {changes.length > 1 && <OtherChanges changes={changes.filter(({ id }) => id !== judged.id)} />}
            </>
          ) : (
            <Card title="Start with the hook">
              <p className="mb-2">From that day on, this view compares your sessions with those before.</p>
              <Command command="tidemark advisor install" />
            </Card>
          )
        }
      </Loaded>
    </>
  )
}
