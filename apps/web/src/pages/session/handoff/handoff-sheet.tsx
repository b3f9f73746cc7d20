import { useQuery } from '@tanstack/react-query'
import { formatTokens } from '@tidemark/contract/format'
import type { Handoff } from '@tidemark/contract/handoff'
import { DEFAULT_BUDGET_TOKENS } from '@tidemark/contract/handoff-markdown'
import { type ReactNode, useId, useState } from 'react'
import { apiQuery } from '../../../api/use-api.ts'
import { Segmented } from '../../../components/segmented.tsx'
import { Sheet } from '../../../components/sheet.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { useIsPrivate } from '../../../privacy/privacy.ts'
import { useChangeSearch } from '../../../url/filter.ts'
import { IconButton } from '../icon-button.tsx'
import { useSessionPath } from '../route.tsx'
import type { SessionSearch } from '../search.ts'
import { HandoffEditor } from './handoff-editor.tsx'

const BUDGETS = [1000, DEFAULT_BUDGET_TOKENS, 4000, 8000].map((tokens) => ({
  value: String(tokens),
  label: formatTokens(tokens),
}))

export function HandoffSheet(): ReactNode {
  const titleId = useId()
  const changeSearch = useChangeSearch<SessionSearch>()
  const isPrivate = useIsPrivate()
  const [budgetTokens, setBudgetTokens] = useState(DEFAULT_BUDGET_TOKENS)
  // The editor keeps what it is first given, so an earlier visit's draft must not linger.
  const query = useQuery({ ...apiQuery<Handoff>(`${useSessionPath()}/handoff`, { budgetTokens }), gcTime: 0 })
  const close = (): void => changeSearch({ handoff: undefined })
  return (
    <Sheet titleId={titleId} onClose={close}>
      <div className="flex flex-wrap items-start justify-between gap-4 border-b p-4 sm:px-6">
        <div>
          <h2 id={titleId} className="font-semibold">
            Handoff
          </h2>
          <p className="mt-1 text-xs text-muted">Tick and edit what a fresh session should know.</p>
        </div>
        <div className="flex items-center gap-2 text-xs text-muted">
          Budget
          <Segmented
            label="Budget in tokens"
            options={BUDGETS}
            value={String(budgetTokens)}
            onChange={(value) => setBudgetTokens(Number(value))}
          />
          <IconButton icon="close" label="Close handoff" onClick={close} />
        </div>
      </div>
      {isPrivate ? (
        <EmptyState title="Hidden" height={240}>
          A handoff quotes your session. Switch off Hide names to see it.
        </EmptyState>
      ) : (
        <Loaded query={query} what="the handoff" height={480}>
          {(handoff) => <HandoffEditor key={budgetTokens} handoff={handoff} budgetTokens={budgetTokens} />}
        </Loaded>
      )}
    </Sheet>
  )
}
