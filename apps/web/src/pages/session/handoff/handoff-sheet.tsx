import type { Handoff } from '@tidemark/contract/pages/session'
import { type ReactNode, useId } from 'react'
import { useApi } from '../../../api/use-api.ts'
import { Sheet } from '../../../components/sheet.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { useIsPrivate } from '../../../privacy/privacy.ts'
import { useChangeSearch } from '../../../url/filter.ts'
import { IconButton } from '../icon-button.tsx'
import { useSessionPath } from '../route.tsx'
import type { SessionSearch } from '../search.ts'
import { HandoffEditor } from './handoff-editor.tsx'

export function HandoffSheet(): ReactNode {
  const titleId = useId()
  const changeSearch = useChangeSearch<SessionSearch>()
  const isPrivate = useIsPrivate()
  const query = useApi<Handoff>(`${useSessionPath()}/handoff`)
  const close = (): void => changeSearch({ handoff: undefined })
  return (
    <Sheet titleId={titleId} onClose={close}>
      <div className="flex items-start justify-between gap-4 border-b p-4 sm:px-6">
        <div>
          <h2 id={titleId} className="font-semibold">
            Handoff
          </h2>
          <p className="mt-1 text-xs text-muted">
            Add the next step, then paste this into a fresh session. In Claude Code,{' '}
            <code className="whitespace-nowrap">/strategic-compact handoff</code> does both.
          </p>
        </div>
        <IconButton icon="close" label="Close handoff" onClick={close} />
      </div>
      {isPrivate ? (
        <EmptyState title="Hidden" height={240}>
          A handoff quotes your session. Switch off Hide names to see it.
        </EmptyState>
      ) : (
        <Loaded query={query} what="the handoff" height={480}>
          {(handoff) => <HandoffEditor handoff={handoff} />}
        </Loaded>
      )}
    </Sheet>
  )
}
