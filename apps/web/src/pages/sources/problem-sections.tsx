import type { Sources } from '@tidemark/contract/pages/sources'
import { countOf, formatBytes, formatCount } from '@tidemark/contract/words/format'
import { SKIP_EXPLANATIONS } from '@tidemark/contract/words/skips'
import type { ReactNode } from 'react'
import { Figure } from '../../components/figure.tsx'
import { Path } from '../../components/path.tsx'
import { type Column, figureColumn, numberColumn, Table } from '../../components/table.tsx'
import { Private } from '../../privacy/private.tsx'
import { NO_FILTER } from '../../url/filter.ts'
import { SpendLink } from '../sessions/spend-link.tsx'

export function SkippedSection({ problemFiles, problemFileCount }: Sources): ReactNode {
  return (
    <>
      <ul>
        {problemFiles.map((file) => (
          <ProblemFile key={file.path} {...file} />
        ))}
      </ul>
      {problemFileCount > problemFiles.length && (
        <p className="text-xs text-muted">
          The first {formatCount(problemFiles.length)} of {countOf(problemFileCount, 'file')}.
        </p>
      )}
    </>
  )
}

function ProblemFile({ path, error, skips }: Sources['problemFiles'][number]): ReactNode {
  return (
    <li className="border-t py-2 last:pb-0">
      <Path path={path} />
      {error !== null && (
        <p className="wrap-anywhere text-failure">
          <Private standIn="Could not be read.">{error}</Private>
        </p>
      )}
      {skips.map(({ reason, lineCount, bytes, firstLine }) => (
        <p key={reason} className="text-muted">
          <span className="text-ink">{countOf(lineCount, 'line')}</span> ({formatBytes(bytes)},{' '}
          {lineCount > 1 ? 'first at' : 'at'} line {formatCount(firstLine)}): {SKIP_EXPLANATIONS[reason]}.
        </p>
      ))}
    </li>
  )
}

const RECORD_COLUMNS: Column<Sources['unknownRecords'][number]>[] = [
  { header: 'Type', cell: ({ type }) => <code className="text-xs wrap-anywhere">{type}</code> },
  { header: 'Agent', cell: ({ agentName }) => agentName },
  figureColumn('Records', 'count', { unit: 'count' }),
  figureColumn('Files', 'fileCount', { unit: 'count' }),
]

export function UnknownRecordsSection({ unknownRecords }: Sources): ReactNode {
  return (
    <>
      <Table label="Unknown record types" columns={RECORD_COLUMNS} rows={unknownRecords} />
      <p className="text-xs text-muted">
        Counted, but not interpreted. They usually come from a client that is newer than this Tidemark.
      </p>
    </>
  )
}

const MODEL_COLUMNS: Column<Sources['unpricedModels'][number]>[] = [
  { header: 'Model', className: 'wrap-anywhere', cell: ({ model }) => model },
  numberColumn('Sessions', ({ model, sessionCount }) => (
    <SpendLink search={{ ...NO_FILTER, unpriced: model }}>
      <Figure value={sessionCount} unit="count" />
    </SpendLink>
  )),
  figureColumn('Requests', 'requestCount', { unit: 'count' }),
  figureColumn('Tokens', 'tokens', { unit: 'tokens' }),
]

export function UnpricedSection({ unpricedModels, configPath }: Sources): ReactNode {
  return (
    <>
      <Table
        label="Unpriced models"
        columns={MODEL_COLUMNS}
        rows={unpricedModels}
        rowKey={({ model }) => model}
      />
      <p className="text-xs text-muted">
        Their tokens are counted, but left out of every dollar figure. Add their prices under{' '}
        <code>prices</code> in <Path path={configPath} />.
      </p>
    </>
  )
}
