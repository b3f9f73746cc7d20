import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { Figure } from './figure.tsx'
import { Path } from './path.tsx'
import { type Column, Table } from './table.tsx'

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
  {
    header: 'Files',
    isNumeric: true,
    className: 'md:w-24',
    cell: (folder) => (
      <Figure
        value={folder.state === 'unreadable' ? null : folder.fileCount}
        unit="count"
        reason="the folder could not be read"
      />
    ),
  },
  {
    header: 'Size',
    isNumeric: true,
    className: 'max-sm:hidden md:w-24',
    cell: (folder) => (
      <Figure
        value={folder.state === 'unreadable' ? null : folder.bytes}
        unit="bytes"
        reason="the folder could not be read"
      />
    ),
  },
]

export function FoldersTable({
  folders,
  label = 'Folders',
}: {
  folders: Folder[]
  label?: string
}): ReactNode {
  return <Table label={label} columns={COLUMNS} rows={folders} />
}
