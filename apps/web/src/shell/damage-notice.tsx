import type { Safety } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { useApi } from '../api/use-api.ts'
import { Path } from '../components/path.tsx'
import { Failure } from './server-notice.tsx'

export function DamageNotice(): ReactNode {
  const latest = useApi<Safety>('safety').data?.setAside[0]
  if (!latest?.isNews) return null
  return (
    <Failure title={`The index was ${latest.wasEmpty ? 'missing' : 'damaged'}, and has been rebuilt.`}>
      {latest.note} What was left of it is in <Path path={latest.folder} />; deleting that folder ends this
      notice.
    </Failure>
  )
}
