import type { Safety, Sources } from '@tidemark/contract/pages/sources'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { formatDate } from '../../components/dates.ts'
import { Figure } from '../../components/figure.tsx'
import { Path } from '../../components/path.tsx'

export function IndexSection({ indexPath, indexBytes, configPath, agents }: Sources): ReactNode {
  return (
    <dl>
      <Entry label="Index">
        <Path path={indexPath} />{' '}
        <span className="text-muted">
          · <Figure value={indexBytes} unit="bytes" />
        </span>
      </Entry>
      <SafetyEntries />
      <Entry label="Config">
        <Path path={configPath} />
      </Entry>
      {agents.map(
        ({ name, retention, fileCount }) =>
          retention &&
          fileCount > 0 && (
            <Entry key={name} label={`${name} history`}>
              {retention}
            </Entry>
          ),
      )}
    </dl>
  )
}

function SafetyEntries(): ReactNode {
  const safety = useApi<Safety>('safety').data
  if (!safety) return null
  const { backups, setAside, forgotten } = safety
  return (
    <>
      <Entry label="Backups">
        {backups.length === 0 && 'None. Run tidemark index, which makes one or says why it cannot.'}
        {backups.map(({ path, at, bytes }) => (
          <div key={path}>
            <Path path={path} />{' '}
            <span className="text-muted">
              · <Figure value={bytes} unit="bytes" /> · {formatDate(at)}
            </span>
          </div>
        ))}
      </Entry>
      {setAside.map(({ folder, at, note }) => (
        <Entry key={folder} label="Damaged index">
          <Path path={folder} /> <span className="text-muted">· set aside {formatDate(at)}</span>
          <p>{note} Delete the folder when you no longer need it.</p>
        </Entry>
      ))}
      {forgotten.sessionCount > 0 && (
        <Entry label="Forgotten">
          {countOf(forgotten.sessionCount, 'session')}
          {forgotten.projectCount > 0 &&
            `, and all later ones in ${countOf(forgotten.projectCount, 'folder')}`}
          . Delete <Path path={forgotten.path} /> to have what is still on disk indexed again.
        </Entry>
      )}
    </>
  )
}

function Entry({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-6 border-t py-2 last:pb-0 sm:grid-cols-[10rem_1fr]">
      <dt className="text-muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  )
}
