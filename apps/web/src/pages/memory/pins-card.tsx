import type { Pins } from '@tidemark/contract/pins'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Loaded } from '../../components/states.tsx'
import { QuotedText } from '../../ledger/quotation.tsx'
import { useProjectName } from '../../privacy/privacy.ts'
import { useFilter } from '../../url/filter.ts'

export function PinsCard(): ReactNode {
  const query = useApi<Pins>('pins', { project: useFilter().project })
  const nameOf = useProjectName()
  return (
    <Card
      title="Pinned rules"
      className={query.data?.length === 0 ? '*:mb-0' : ''}
      note={
        <>
          The hook gives these to the agent at every start and after every compaction. Add one with{' '}
          <code className="whitespace-nowrap text-ink">tidemark pin TEXT</code>, in the project's folder.
        </>
      }
    >
      <Loaded query={query} what="the pins" height={0}>
        {(pins) => (
          <ul aria-label="Pins" className="empty:hidden">
            {pins.map(({ id, text, project }) => (
              <li
                key={id}
                className="flex justify-between gap-x-6 gap-y-1 border-t py-3 last:pb-0 max-sm:flex-col"
              >
                <QuotedText text={text} />
                <p className="flex shrink-0 flex-wrap items-baseline gap-x-4 text-xs leading-5 text-muted">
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
