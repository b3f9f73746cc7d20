import { countOf } from '@tidemark/contract/words/format'
import type { Pulled } from './pull.ts'
import type { Pushed } from './push.ts'

/** Null if nothing was. */
export function describeLeftOut({ unreadable }: Pulled, pushed?: Pushed): string | null {
  const tooLarge = pushed?.tooLarge.map(({ sessionId }) => sessionId) ?? []
  const sentences = [
    unreadable.length > 0 &&
      `Left out ${countOf(unreadable.length, 'session')} from ${[...new Set(unreadable)].join(', ')} that this version cannot read. Use the same version of Tidemark on every machine.`,
    tooLarge.length > 0 &&
      `Did not send ${tooLarge.join(', ')}: a figure in it is past the limits in docs/team.md.`,
  ]
  return sentences.filter(Boolean).join(' ') || null
}
