import type { Sources } from '@tidemark/contract/pages/sources'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { FoldersTable } from '../../components/folders-table.tsx'

/** Most people use few of the agents, so a missing default folder is no news. */
const isUnused = ({ state, origin }: Sources['folders'][number]): boolean =>
  state === 'missing' && (origin === 'default' || origin === 'demo')

export function FoldersSection({ folders, goneFileCount }: Sources): ReactNode {
  return (
    <div className="flex flex-col gap-4">
      {!folders.every(isUnused) && <FoldersTable folders={folders.filter((each) => !isUnused(each))} />}
      {goneFileCount > 0 && <p>The index also keeps {countOf(goneFileCount, 'deleted file')}.</p>}
      {folders.some(isUnused) && (
        <details open={folders.every(isUnused)}>
          <summary className="rounded-xs text-muted">Where else Tidemark looked</summary>
          <div className="mt-4">
            <FoldersTable label="Folders not found" folders={folders.filter(isUnused)} />
          </div>
        </details>
      )}
    </div>
  )
}
