import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { Figure } from './figure.tsx'
import { Path } from './path.tsx'
import { type Column, numberColumn, Table } from './table.tsx'

type Folder = Sources['folders'][number]

const ORIGINS: Record<Folder['origin'], string> = {
  default: 'default location',
  config: 'from config.json',
  flag: 'from --source',
  demo: 'simulated',
}

const STATES: Record<Folder['state'], ReactNode> = {
  read: 'Read',
  missing: <span className="text-muted">Not found</span>,
  unreadable: <span className="font-semibold text-failure">Unreadable</span>,
}

function amountColumn(header: string, field: 'fileCount' | 'bytes', className: string): Column<Folder> {
  return numberColumn({ header, className }, (folder) => (
    <Figure
      value={folder.state === 'unreadable' ? null : folder[field]}
      unit={field === 'bytes' ? 'bytes' : 'count'}
      reason="the folder could not be read"
    />
  ))
}

const COLUMNS: Column<Folder>[] = [
  {
    header: 'Folder',
    cell: ({ path, agentName, origin }) => (
      <>
        <Path path={path} />
        <div className="text-xs text-muted">
          {agentName ?? 'Any agent'}, {ORIGINS[origin]}
        </div>
      </>
    ),
  },
  { header: 'State', className: 'whitespace-nowrap md:w-32', cell: ({ state }) => STATES[state] },
  amountColumn('Files', 'fileCount', 'md:w-24'),
  amountColumn('Size', 'bytes', 'max-sm:hidden md:w-24'),
]

type FoldersTableProps = { folders: Folder[]; label?: string }

export function FoldersTable({ folders, label = 'Folders' }: FoldersTableProps): ReactNode {
  return <Table label={label} columns={COLUMNS} rows={folders} />
}
