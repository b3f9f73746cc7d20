import type { LeftOutSessions } from '@tidemark/contract/pages/compare'
import { describeSessionsLeftOut } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'

export function Footnote({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-xs text-muted">{children}</p>
}

export function SessionsLeftOut(leftOut: LeftOutSessions): ReactNode {
  const sentence = describeSessionsLeftOut(leftOut)
  return sentence && <Footnote>{sentence}</Footnote>
}
