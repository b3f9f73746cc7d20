import type { ProjectStanding } from '@tidemark/contract/pages/window'
import { countOf } from '@tidemark/contract/words/format'
import { type ReactNode, useState } from 'react'
import { Explain } from '../../components/explain.tsx'
import { Figure, MoneyFigure, Unknown } from '../../components/figure.tsx'
import { useShowAll } from '../../components/show-all.tsx'
import { type Column, figureColumn, numberColumn, Table, TwoLineCell } from '../../components/table.tsx'
import { useProjectName } from '../../privacy/privacy.ts'
import { ProjectDetail } from './project-detail.tsx'

const FIRST_ROW_COUNT = 6

const keyOf = ({ agent, project }: ProjectStanding): string => `${agent} ${project}`

function UnusedCell({ unused, latest }: ProjectStanding): ReactNode {
  if (!latest.pieces.some(({ usedSessionCount }) => usedSessionCount !== null))
    return <Unknown reason="these transcripts list no skills or servers" />
  return unused.tokens === 0 ? 'None' : <Figure value={unused.tokens} unit="tokens" isEstimated />
}

export function ProjectsSection({ projects }: { projects: ProjectStanding[] }): ReactNode {
  const nameOf = useProjectName()
  const [chosenKey, choose] = useState<string | null>(null)
  const [showsAll, showAllButton] = useShowAll(projects.length, FIRST_ROW_COUNT)
  const first = projects.slice(0, FIRST_ROW_COUNT)
  const chosen =
    projects.find((project) => keyOf(project) === chosenKey) ??
    first.find(({ unused }) => unused.tokens > 0) ??
    first[0]
  if (!chosen) return null

  const columns: Column<ProjectStanding>[] = [
    {
      header: 'Project',
      className: 'w-full',
      cell: (row) => (
        <TwoLineCell detail={`${countOf(row.sessionCount, 'session')} · ${row.agentName}`}>
          <button
            type="button"
            aria-pressed={row === chosen}
            onClick={() => choose(keyOf(row))}
            className="truncate rounded-xs text-left underline decoration-rest/50 underline-offset-3 hover:text-context aria-pressed:font-semibold aria-pressed:text-context aria-pressed:no-underline"
          >
            {nameOf(row.project)}
          </button>
        </TwoLineCell>
      ),
    },
    figureColumn('Median', 'medianTokens', { unit: 'tokens', isEstimated: true }),
    numberColumn({ header: 'Never used', className: 'max-sm:hidden' }, UnusedCell),
    numberColumn('Cost', ({ cost }) => <MoneyFigure money={cost} />),
  ]
  return (
    <>
      <p className="text-muted">
        In tokens at the start of a session. Choose a project to see its pieces.{' '}
        <Explain topic="standing-config" />
      </p>
      <div className="grid gap-6 lg:grid-cols-2">
        <div className="min-w-0">
          <Table label="Projects" columns={columns} rows={showsAll ? projects : first} rowKey={keyOf} />
          {showAllButton}
        </div>
        <div className="min-w-0 max-lg:border-t max-lg:pt-4 lg:border-l lg:pl-6">
          <ProjectDetail key={keyOf(chosen)} project={chosen} />
        </div>
      </div>
    </>
  )
}
