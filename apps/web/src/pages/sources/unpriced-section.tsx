import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { Figure } from '../../components/figure.tsx'
import { Path } from '../../components/path.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { SpendLink } from '../sessions/spend-link.tsx'
import { NO_FILTER } from '../../url/filter.ts'

const COLUMNS: Column<Sources['unpricedModels'][number]>[] = [
  { header: 'Model', className: 'wrap-anywhere', cell: ({ model }) => model },
  {
    header: 'Sessions',
    isNumeric: true,
    cell: ({ model, sessionCount }) => (
      <SpendLink search={{ ...NO_FILTER, unpriced: model }}>
        <Figure value={sessionCount} unit="count" />
      </SpendLink>
    ),
  },
  {
    header: 'Requests',
    isNumeric: true,
    cell: ({ requestCount }) => <Figure value={requestCount} unit="count" />,
  },
  { header: 'Tokens', isNumeric: true, cell: ({ tokens }) => <Figure value={tokens} unit="tokens" /> },
]

export function UnpricedSection({ unpricedModels, configPath }: Sources): ReactNode {
  return (
    <>
      <Table label="Unpriced models" columns={COLUMNS} rows={unpricedModels} rowKey={({ model }) => model} />
      <p className="text-xs text-muted">
        Their tokens are counted, but left out of every dollar figure. Add their prices under{' '}
        <code>prices</code> in <Path path={configPath} />.
      </p>
    </>
  )
}
