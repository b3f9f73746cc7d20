import { countOf } from '@tidemark/contract/words/format'
import type { Erased } from './forgetting.ts'
import type { Pulled } from './pull.ts'
import type { Pushed } from './push.ts'

/** Null if none is. */
export const describeKept = ({ keptCount }: Erased): string | null =>
  keptCount === 0
    ? null
    : `The database still holds ${countOf(keptCount, 'forgotten session')}, since this role may only read. Ask its owner for write access.`

/** Null if nothing was. */
export function describeLeftOut(
  { unreadable }: Pulled,
  erased: Erased,
  pushed: Pushed | null,
): string | null {
  const tooLarge = pushed?.tooLarge ?? []
  const sentences = [
    unreadable.length > 0 &&
      `Left out ${countOf(unreadable.length, 'session')} from ${[...new Set(unreadable)].join(', ')} that this version cannot read. Use the same version of Tidemark on every machine.`,
    tooLarge.length > 0 &&
      `Did not send ${tooLarge.join(', ')}: a figure in it is past the limits in docs/team.md.`,
    describeKept(erased),
  ]
  return sentences.filter(Boolean).join(' ').replace(/\p{C}/gu, ' ') || null
}
