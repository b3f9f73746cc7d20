import type { Pins } from '@tidemark/contract/v1/commands'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { Loaded } from '../../components/states.tsx'
import { useProjectName } from '../../privacy/privacy.ts'
import { QuotedText } from '../../quotations/quotation.tsx'
import { useFilter } from '../../url/filter.ts'

export function PinsCard(): ReactNode {
  const query = useApi<Pins>('pins', { project: useFilter().project })
  const nameOf = useProjectName()
  return (
    <Card title="Keep your words">
      <div className="grid gap-2 *:even:mb-2 *:even:text-xs">
        <p>The hook hands your messages back after every compaction:</p>
        <Command command="tidemark advisor install" />
        <p>It also gives pinned rules to every session of a project:</p>
        <Command command='tidemark pin "Your rule"' />
      </div>
      <Loaded query={query} what="the pins" height={0}>
        {(pins) => (
          <ul aria-label="Pins" className="mt-2 empty:hidden">
            {pins.map(({ id, text, project }) => (
              <li key={id} className="grid gap-1 border-t py-3 last:pb-0">
                <QuotedText text={text} />
                <p className="flex flex-wrap items-baseline justify-between gap-x-4 text-xs text-muted">
                  {project === null ? 'Every project' : nameOf(project)}
                  <code className="select-all">tidemark unpin {id}</code>
                </p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  )
}
