import type { AdvisorView, SettingInForce } from '@tidemark/contract/pages/advisor'
import type { ReactNode } from 'react'
import { Path } from '../../components/path.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { useProjectName } from '../../privacy/privacy.ts'
import { Private } from '../../privacy/private.tsx'

/** Only a dotted key, or its value, can name a project or a command. */
const mayName = ({ key }: SettingInForce): boolean => key.includes('.')

const COLUMNS: Column<SettingInForce>[] = [
  {
    header: 'Key',
    className: 'w-36 wrap-anywhere sm:w-64',
    cell: (row) => <code className="text-xs">{mayName(row) ? <Private>{row.key}</Private> : row.key}</code>,
  },
  {
    header: 'Value',
    className: 'wrap-anywhere',
    cell: (row) => (mayName(row) ? <Private>{row.value}</Private> : row.value),
  },
  {
    header: 'From',
    className: 'min-w-16',
    cell: ({ file }) => (file === null ? <span className="text-muted">Default</span> : <Path path={file} />),
  },
]

export function SettingsTable({ settings, settingsProject }: AdvisorView): ReactNode {
  const nameOf = useProjectName()
  return (
    <>
      <p className="text-muted">
        {settingsProject
          ? `For ${nameOf(settingsProject)}.`
          : 'For every project. Filter by one to include its own files.'}
      </p>
      <Table label="Settings" columns={COLUMNS} rows={settings} />
    </>
  )
}
