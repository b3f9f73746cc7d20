import { Link } from '@tanstack/react-router'
import type { SettingInForce } from '@tidemark/contract/advisor'
import type { Recommendation } from '@tidemark/contract/savings'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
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
  const recommendation = useApi<Recommendation>('recommendation').data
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
            {recommendation && (
              <div className="mb-4 grid gap-2">
                <p>
                  <Link to="/cost" hash="what-if" className="link">
                    {recommendation.headline}
                  </Link>
                </p>
                {recommendation.change?.paste && <Command command={recommendation.change.paste} />}
              </div>
            )}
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
