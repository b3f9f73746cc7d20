import type { Compare } from '@tidemark/contract/compare'
import { countJudged } from '@tidemark/contract/compare-words'
import { countOf } from '@tidemark/contract/format'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { Loaded } from '../../../components/states.tsx'
import { CompareFrame } from '../compare-frame.tsx'
import { Notes } from '../notes.tsx'
import { OtherAgents } from '../other-agents.tsx'
import { useCompare } from '../use-compare.ts'
import { ContrastsCard } from './contrasts-card.tsx'
import { CourseCard } from './course-card.tsx'
import { EffectsCard, WaitingCard } from './effects-card.tsx'
import { KindsCard } from './kinds-card.tsx'
import { ThreeViewsCard } from './three-views-card.tsx'

const LIMITS = [
  {
    title: 'What follows, not what causes',
    text: 'It assumes that, with no round, these sessions would have moved as the others did. A round that comes with a change of task breaks that.',
  },
  {
    title: 'Only the next 20 calls',
    text: 'A forgotten instruction can do its harm much later, or without any error. Errors, file revisits and commits are what a transcript can show.',
  },
  {
    title: 'Only the transcript counts',
    text: 'Commits made outside a session, in your own terminal or editor, are invisible. This view also leaves out the calls and rounds of subagents.',
  },
]

export function VerdictView(): ReactNode {
  const query = useCompare()
  const compare = query.data
  return (
    <CompareFrame
      title="Compare"
      query={query}
      headline={compare?.headline}
      period={compare?.period}
      sample={compare && <Sample {...compare} />}
    >
      <Loaded query={query} what="the verdict" height={420}>
        {(loaded) => <VerdictCards compare={loaded} />}
      </Loaded>
    </CompareFrame>
  )
}

function Sample({ fair: [leading], sessionCount }: Compare): ReactNode {
  if (!leading) return countOf(sessionCount, 'session')
  return (
    <>
      {countJudged(leading)}
      {leading.detail && <span className="mt-1 block text-ink">{leading.detail}</span>}
    </>
  )
}

function VerdictCards({ compare }: { compare: Compare }): ReactNode {
  const [fair, ...others] = compare.fair
  const isJudged = fair !== undefined && fair.verdict !== 'not-enough-data'
  return (
    <>
      {isJudged ? <EffectsCard fair={fair} /> : <WaitingCard fair={fair} />}
      {isJudged && <CourseCard fair={fair} />}
      <ThreeViewsCard compare={compare} />
      {isJudged && <KindsCard fair={fair} />}
      {isJudged && <ContrastsCard fair={fair} />}
      <OtherAgents view={undefined} agents={others} />
      {isJudged && (
        <Card title="What the verdict cannot tell you">
          <Notes notes={LIMITS} />
        </Card>
      )}
    </>
  )
}
