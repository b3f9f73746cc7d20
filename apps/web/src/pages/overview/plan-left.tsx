import { Link } from '@tanstack/react-router'
import type { Headroom } from '@tidemark/contract/pages/plan'
import { describeHeadroom } from '@tidemark/contract/words/plan'
import { type ReactNode, useEffect, useState } from 'react'
import { useReport } from '../../api/use-api.ts'

/** A ticking clock, unlike one timer for each reset, is also right after the computer has slept. */
function useNowMs(): number {
  const [nowMs, setNowMs] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  return nowMs
}

function Plans({ plans }: Headroom): ReactNode {
  const nowMs = useNowMs()
  const open = plans.flatMap(({ agent, agentName, windows, seenAtMs }) => {
    const left = describeHeadroom(windows, seenAtMs, nowMs)
    return left === null ? [] : { agent, agentName, left }
  })
  if (open.length === 0) return null
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1 tabular-nums">
      <Link to="/cost" search={{ view: 'usage-windows' }} className="link">
        Plan left
      </Link>
      {open.map(({ agent, agentName, left }) => (
        <span key={agent}>
          <b className="font-semibold">{agentName}</b> {left}
        </span>
      ))}
    </p>
  )
}

export function PlanLeft(): ReactNode {
  const plans = useReport<Headroom>('headroom').data?.plans ?? []
  return plans.length > 0 && <Plans plans={plans} />
}
