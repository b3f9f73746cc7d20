import { Link } from '@tanstack/react-router'
import type { Cause, CauseExample, CauseId } from '@tidemark/contract/pages/window'
import { LEAST_SAVING } from '@tidemark/contract/words/cost'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { Explain } from '../../components/explain.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { type Column, Table, TwoLineCell } from '../../components/table.tsx'
import { useMask, useProjectName, useSessionTitle } from '../../privacy/privacy.ts'
import { SESSION_ROUTE } from '../session/route.tsx'
import { atEntry } from '../session/search.ts'
import { CARRY_COLUMNS } from './carry-columns.tsx'
import { shortPath } from './short-path.ts'

const DEFINITIONS: Record<CauseId, string> = {
  standing: 'The system prompt, tools, instruction files, skills and MCP servers.',
  'never-left': 'Read early, never touched again, and re-sent until a compaction or the end.',
  'whole-files': 'Large files read whole, where the edits and reads that followed needed a quarter or less.',
  rereads: 'Text read again while it was still in the context, unchanged.',
  'many-tasks': 'A finished task’s context, re-sent during an unrelated one.',
}

function ExampleCell({ cause, example }: { cause: CauseId; example: CauseExample }): ReactNode {
  const { agent, sessionId, project, lane, entryIndex, label } = example
  const mask = useMask()
  const title = useSessionTitle()(example)
  const projectName = useProjectName()(project)
  const isPrompt = cause === 'many-tasks'
  const text =
    label === null
      ? title
      : isPrompt
        ? mask(`“${label}”`, 'Hidden prompt')
        : mask(shortPath(label), 'Hidden path')
  return (
    <TwoLineCell detail={label === null ? projectName : `${projectName} · ${title}`}>
      <Link
        to={SESSION_ROUTE}
        params={{ agent, sessionId }}
        search={{ lane, ...atEntry(lane, entryIndex) }}
        title={label === null ? title : mask(label)}
        className="truncate rounded-xs underline-offset-3 hover:text-context hover:underline"
      >
        {text}
      </Link>
    </TwoLineCell>
  )
}

/** One cause: what it is, its remedy and its worst examples. `better` has a remedy that saves more. */
export function CauseSection({ cause, better }: { cause: Cause; better: Cause | undefined }): ReactNode {
  const { name, change, examples, isTooSmall } = cause
  const columns: Column<CauseExample>[] = [
    {
      header: 'Worst examples',
      className: 'w-full',
      cell: (example) => <ExampleCell cause={cause.cause} example={example} />,
    },
    ...CARRY_COLUMNS,
  ]
  return (
    <Card title={name} note={DEFINITIONS[cause.cause]} topic={change.topic}>
      <div className="mb-4 grid gap-2 rounded-lg bg-wash p-4">
        <h3 className="font-semibold">{change.title}</h3>
        <p>
          {change.evidence} {change.remedy}
        </p>
        {change.paste !== null && (
          <div className="rounded-lg border text-xs">
            <Command command={change.paste} />
          </div>
        )}
        <p className="text-muted">
          It would have saved <MoneyFigure money={change.saving} />
          {isTooSmall && `, which is small: under ${LEAST_SAVING}`}. <Explain topic="what-a-remedy-saves" />
        </p>
        {better && (
          <p>
            Worth more:{' '}
            <Link to="." search hash={better.cause} resetScroll={false} className="link">
              {better.change.title}
            </Link>
            , saving <MoneyFigure money={better.change.saving} />.
          </p>
        )}
      </div>
      {examples.length > 0 ? (
        <Table
          label={`${name}: worst examples`}
          columns={columns}
          rows={examples}
          rowKey={({ agent, sessionId }) => `${agent} ${sessionId}`}
        />
      ) : (
        <p className="text-muted">The worst examples began outside these filters.</p>
      )}
    </Card>
  )
}
