import type { SettingInForce } from '@tidemark/contract/advisor'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Path } from '../../components/path.tsx'
import { Loaded } from '../../components/states.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { useProjectName } from '../../privacy/privacy.ts'
import { Private } from '../../privacy/private.tsx'
import { useAdvisor } from './use-advisor.ts'

/** Only a key with a name in it, or its value, can name a project or a command. */
const mayName = ({ key }: SettingInForce): boolean => key.includes('.')

const COLUMNS: Column<SettingInForce>[] = [
  {
    header: 'Key',
    className: 'w-36 wrap-anywhere sm:w-56',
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

export function SettingsCard(): ReactNode {
  const query = useAdvisor()
  const project = query.data?.settingsProject
  const nameOf = useProjectName()
  return (
    <Card
      title="Settings in force"
      note={
        project ? `For ${nameOf(project)}.` : 'For every project. Filter by one to include its own files.'
      }
    >
      <Loaded query={query} what="the settings" height={400}>
        {({ settings, problems }) => (
          <>
            {problems.map((problem) => (
              <p key={problem} className="mb-2 wrap-anywhere text-failure">
                <Private standIn="A setting is ignored.">{problem}</Private>
              </p>
            ))}
            <Table label="Settings" columns={COLUMNS} rows={settings} rowKey={({ key }) => key} />
          </>
        )}
      </Loaded>
    </Card>
  )
}
