import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { useLive } from '../../api/live.ts'
import { Card } from '../../components/card.tsx'
import { formatDateTime } from '../../components/dates.ts'
import { type Column, figureColumn, numberColumn, Table } from '../../components/table.tsx'
import { usePersonalName } from '../../privacy/privacy.ts'
import { Private } from '../../privacy/private.tsx'

type Machine = Sources['machines'][number]

/** Only where this index syncs, or has done. */
export function MachinesCard({ machines }: { machines: Machine[] }): ReactNode {
  const sync = useLive().status?.sync
  const nameOf = usePersonalName()
  if (!sync && machines.length === 0) return null
  const columns: Column<Machine>[] = [
    { header: 'Person', className: 'wrap-anywhere', cell: ({ person }) => nameOf('person', person) },
    {
      header: 'Machine',
      className: 'wrap-anywhere',
      cell: ({ name, isOwn }) => (
        <>
          {nameOf('machine', name)} {isOwn && <span className="text-muted">(this one)</span>}
        </>
      ),
    },
    figureColumn('Sessions', 'sessionCount', { unit: 'count' }),
    numberColumn(
      { header: 'Last active', className: 'max-sm:hidden' },
      ({ lastActiveAt }) => lastActiveAt && formatDateTime(lastActiveAt),
    ),
  ]
  const state = !sync
    ? 'This dashboard has not synced since it started.'
    : `${sync.problem === null ? 'Synced' : 'Last tried'} ${formatDateTime(sync.at)}.`
  return (
    <Card title="Machines" note={state}>
      <div className="flex flex-col gap-4">
        {sync?.problem && (
          <p role="alert" className="wrap-anywhere">
            <strong className="font-semibold text-failure">Syncing needs attention.</strong>{' '}
            <Private standIn="The reason is hidden.">{sync.problem}</Private>
          </p>
        )}
        {machines.length > 0 ? (
          <Table label="Machines" columns={columns} rows={machines} />
        ) : (
          <p className="text-muted">
            None so far. A machine appears once it has run <code>tidemark sync</code>.
          </p>
        )}
      </div>
    </Card>
  )
}
