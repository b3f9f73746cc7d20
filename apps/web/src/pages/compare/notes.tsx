import type { LeftOutSessions } from '@tidemark/contract/pages/compare'
import { describeSessionsLeftOut } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { FigureLink } from '../../components/figure-link.tsx'
import { FoldedCard } from '../../components/fold.tsx'

export function Footnote({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-xs text-muted">{children}</p>
}

export function SessionsLeftOut(leftOut: LeftOutSessions): ReactNode {
  const sentence = describeSessionsLeftOut(leftOut)
  return sentence && <Footnote>{sentence}</Footnote>
}

type OtherAgentsProps = {
  agents: { agent: string; agentName: string; sentence: string }[]
}

/** One line for each agent that the view does not show. */
export function OtherAgents({ agents }: OtherAgentsProps): ReactNode {
  if (agents.length === 0) return null
  return (
    <FoldedCard title="Other agents">
      <dl>
        {agents.map(({ agent, agentName, sentence }) => (
          <div key={agent} className="grid gap-x-6 border-t py-2 last:pb-0 sm:grid-cols-[10rem_1fr]">
            <dt>
              <FigureLink from="/compare" to="/compare" search={(previous) => ({ ...previous, agent })}>
                {agentName}
              </FigureLink>
            </dt>
            <dd className="text-muted">{sentence}</dd>
          </div>
        ))}
      </dl>
      <Footnote>Each is judged by itself, since they differ in what counts as a call or an error.</Footnote>
    </FoldedCard>
  )
}
