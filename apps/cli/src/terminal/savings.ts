import type { Saving } from '@tidemark/contract/pages/savings'
import type { Changes } from '@tidemark/contract/pages/window'
import { LEAST_SAVING } from '@tidemark/contract/words/cost'
import { countOf, formatCount, formatMoney, formatShare, formatTokens } from '@tidemark/contract/words/format'
import { alignRows, keepOnLine } from './output.ts'

function describeSaving({ title, saving, evidence, remedy, paste }: Saving, index: number): string {
  const lines = [evidence, remedy, ...(paste === null ? [] : paste.split('\n').map((line) => `  ${line}`))]
  return [`  ${index + 1}. ${title}: ${formatMoney(saving)}`, ...lines.map((line) => `     ${line}`)]
    .map(keepOnLine)
    .join('\n')
}

function headingOf({ savings, carry }: Changes): string[] {
  if (savings.length > 0) return ['What to change first, and what each would have saved on its own:']
  return carry.spend.usd === null
    ? []
    : [`Nothing worth changing: no safe change would have saved ${LEAST_SAVING}.`]
}

export function describeChanges(changes: Changes): string {
  const { savings, caveat, carry } = changes
  const { spend, sentTokens, rereadRate, rereadCount, readCount } = carry
  const rereads = `${formatShare(rereadRate)}: ${formatCount(rereadCount)} of ${countOf(readCount, 'file read')}`
  const figures = alignRows([
    ['Cost of re-sending', `${formatMoney(spend)} to send ${formatTokens(sentTokens)} tokens of context`],
    ['Duplicate reads', readCount === 0 ? 'no file reads to judge' : rereads],
  ])
  return [
    ...headingOf(changes),
    ...savings.map(describeSaving),
    ...(caveat === null ? [] : [`  ${caveat}`]),
    figures,
  ].join('\n')
}
