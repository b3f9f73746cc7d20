import type { ProjectStanding, StandingPart, StandingPiece } from '@tidemark/contract/pages/window'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'
import { formatDate } from '../../components/dates.ts'
import { Figure, FigureTabIndex, MoneyFigure } from '../../components/figure.tsx'
import { useMask, useProjectName } from '../../privacy/privacy.ts'
import { shortPath } from './short-path.ts'
import { StandingChart } from './standing-chart.tsx'

const PARTS: Record<StandingPart, { name: string; piece: string }> = {
  'system-prompt': { name: 'System prompt', piece: 'Section' },
  tools: { name: 'Tool listing', piece: 'Tool' },
  instructions: { name: 'Instruction files', piece: 'File' },
  skills: { name: 'Skills', piece: 'Skill' },
  mcp: { name: 'MCP servers', piece: 'Server' },
  agents: { name: 'Subagent types', piece: 'Subagent' },
}

const ROW = 'flex items-baseline gap-2 py-2'

function Tokens({ tokens }: { tokens: number }): ReactNode {
  return (
    <span className="ml-auto w-14 shrink-0 text-right">
      <Figure value={tokens} unit="tokens" isEstimated />
    </span>
  )
}

function PieceRow({ piece, number }: { piece: StandingPiece; number: number }): ReactNode {
  const { part, name, tokens, usedSessionCount, loadedSessionCount } = piece
  const text = useMask()(name === null ? 'Other' : shortPath(name), `${PARTS[part].piece} ${number}`)
  return (
    <li className="flex items-baseline gap-2 py-1 pl-4 text-xs">
      <span className="min-w-0 grow wrap-anywhere">{text}</span>
      {usedSessionCount !== null && (
        <span className={`shrink-0 ${usedSessionCount === 0 ? 'font-semibold' : 'text-muted'}`}>
          {usedSessionCount === 0
            ? `Never used in ${countOf(loadedSessionCount, 'session')}`
            : `Used in ${countOf(usedSessionCount, 'session')}`}
        </span>
      )}
      <Tokens tokens={tokens} />
    </li>
  )
}

function PartRow({ name, pieces }: { name: string; pieces: StandingPiece[] }): ReactNode {
  const tokens = pieces.reduce((sum, piece) => sum + piece.tokens, 0)
  const named = pieces.filter((piece) => piece.name !== null)
  const unusedCount = named.filter(({ usedSessionCount }) => usedSessionCount === 0).length
  if (named.length === 0)
    return (
      <div className={`${ROW} border-t`}>
        {name}
        <Tokens tokens={tokens} />
      </div>
    )
  return (
    <details className="group border-t">
      <summary className={`${ROW} rounded-xs`}>
        {name}
        <span className="text-xs text-muted">
          {unusedCount > 0
            ? `${formatCount(unusedCount)} of ${formatCount(named.length)} never used`
            : formatCount(named.length)}
          <span aria-hidden className="ml-1 inline-block group-open:rotate-90">
            ›
          </span>
        </span>
        <FigureTabIndex value={undefined}>
          <Tokens tokens={tokens} />
        </FigureTabIndex>
      </summary>
      <ul className="pb-2">
        <FigureTabIndex value={undefined}>
          {pieces.map((piece, index) => (
            <PieceRow key={piece.name} piece={piece} number={index + 1} />
          ))}
        </FigureTabIndex>
      </ul>
    </details>
  )
}

export function ProjectDetail({ project }: { project: ProjectStanding }): ReactNode {
  const { latest, unused, days } = project
  const name = useProjectName()(project.project)
  const isPooled = useFacets().data?.isPooled
  const parts = Object.entries(PARTS)
    .map(([part, labels]) => ({
      name: labels.name,
      pieces: latest.pieces.filter((piece) => piece.part === part),
    }))
    .filter(({ pieces }) => pieces.length > 0)
  return (
    <>
      <h3 className="font-semibold wrap-anywhere">{name}</h3>
      {days.length > 1 && <StandingChart days={days} />}
      <p className="mt-2 mb-2 text-xs text-muted">
        <Figure value={latest.tokens} unit="tokens" isEstimated /> tokens
        {latest.at && ` on ${formatDate(latest.at)}`}.{' '}
        {parts.length === 0 &&
          `These transcripts record its size, but not its pieces${isPooled ? ', or else those stay on another machine' : ''}.`}
        {unused.tokens > 0 && (
          <>
            What was never used cost <MoneyFigure money={unused.cost} /> to re-send.
          </>
        )}
      </p>
      {parts.map((part) => (
        <PartRow key={part.name} {...part} />
      ))}
      {parts.length > 0 && latest.unitemisedTokens > 0 && (
        <div className={`${ROW} border-t`}>
          The rest, which the transcript does not itemise
          <Tokens tokens={latest.unitemisedTokens} />
        </div>
      )}
    </>
  )
}
