import { Link } from '@tanstack/react-router'
import { LEAST_SAVING } from '@tidemark/contract/savings-words'
import type { Cause, CauseExample, CauseId } from '@tidemark/contract/window'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { Explain } from '../../components/explain.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { useMask, useProjectName, useSessionTitle } from '../../privacy/privacy.ts'
import { SESSION_ROUTE } from '../session/route.tsx'
import { atEntry } from '../session/search.ts'
import { CARRY_COLUMNS } from './carry-columns.tsx'
import { EstimatedShare } from './estimated-share.tsx'
import { shortPath } from './short-path.ts'

const DEFINITIONS: Record<CauseId, string> = {
  standing:
    'What is there before your first word: system prompt, tools, instruction files, skills and MCP servers.',
  'never-left': 'Read early, never touched again, and carried to the next round or the end.',
  'whole-files': 'Large files read whole, where the edits and reads that followed needed a quarter or less.',
  rereads: 'Text read again while it was still in the context, unchanged.',
  'many-tasks': 'A finished task’s context, carried into an unrelated one.',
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
    <div className="grid contain-inline-size">
      <Link
        to={SESSION_ROUTE}
        params={{ agent, sessionId }}
        search={{ lane, ...atEntry(lane, entryIndex) }}
        title={label === null ? title : mask(label)}
        className="truncate rounded-xs underline-offset-3 hover:text-context hover:underline"
      >
        {text}
      </Link>
      <div className="truncate text-xs text-muted">
        {label === null ? projectName : `${projectName} · ${title}`}
      </div>
    </div>
  )
}

export function CauseSection({ cause }: { cause: Cause }): ReactNode {
  const { name, change, assumption, examples, cost, costShare } = cause
  const columns: Column<CauseExample>[] = [
    {
      header: 'Worst examples',
      className: 'w-full',
      cell: (example) => <ExampleCell cause={cause.cause} example={example} />,
    },
    ...CARRY_COLUMNS,
  ]
  return (
    <Card
      title={name}
      note={
        <>
          {DEFINITIONS[cause.cause]} <Explain topic={change.topic} />
        </>
      }
      actions={
        <p className="text-muted">
          <b className="font-semibold text-ink">
            <MoneyFigure money={cost} />
          </b>
          {costShare !== null && (
            <>
              , <EstimatedShare share={costShare} /> of carry spend
            </>
          )}
        </p>
      }
    >
      <div className="grid gap-6 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="min-w-0">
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
        </div>
        <div className="grid content-start gap-2 max-lg:border-t max-lg:pt-4 lg:border-l lg:pl-6">
          <p className="text-xs text-muted">Remedy</p>
          <h3 className="font-semibold">{cause.isTooSmall ? 'Not worth changing' : change.title}</h3>
          <p>
            {change.evidence}{' '}
            {cause.isTooSmall ? `Fixing that would save under ${LEAST_SAVING}.` : change.remedy}
          </p>
          {!cause.isTooSmall && change.paste !== null && (
            <div className="text-xs">
              <Command command={change.paste} />
            </div>
          )}
          <p className="text-xs text-muted">
            Would have saved{' '}
            <b className="font-semibold text-ink">
              <MoneyFigure money={change.saving} />
            </b>
            . {assumption} <Explain topic="what-a-remedy-saves" />
          </p>
        </div>
      </div>
    </Card>
  )
}
