import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'

export function InstallCard(): ReactNode {
  return (
    <Card title="Get advice as you work">
      <p className="mb-2">
        A hook in Claude Code suggests compacting at a natural pause, such as a commit. It has not run here
        yet.
      </p>
      <Command command="tidemark advisor install" />
    </Card>
  )
}
