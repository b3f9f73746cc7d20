import { findCommandSecrets } from './commands.ts'
import { findMentionedSecrets } from './mentions.ts'
import { findNamedSecrets } from './named-values.ts'
import { findRequestSecrets } from './requests.ts'
import { findShapedSecrets } from './shapes.ts'
import { findMatches, MASK, maskSpans, type Span } from './span.ts'
import { findStatementSecrets } from './statements.ts'
import { findTableSecrets } from './tables.ts'
import { findVendorTokens, VENDOR_TOKEN_HINT } from './vendor-tokens.ts'

const FINDERS = [
  findNamedSecrets,
  findCommandSecrets,
  findRequestSecrets,
  findStatementSecrets,
  findTableSecrets,
  findShapedSecrets,
  findMentionedSecrets,
]

const EARLIER_MASK = /\[masked\]/g
/** The finders see this in place of an earlier mask, so that they find the rest of a secret that was masked in part. */
const AS_A_VALUE = 'm45k3d00'
/** Ordinary text settles in two passes. A text that is built not to is masked whole, which keeps the time linear. */
const MAX_PASS_COUNT = 8

function findSecrets(text: string): Span[] {
  const searched = text.replace(EARLIER_MASK, AS_A_VALUE)
  return FINDERS.flatMap((find) => find(searched))
}

/** When it is false, `maskSecrets` would return the text unchanged. It spares most texts a promise. */
export function mayHoldSecret(text: string): boolean {
  return VENDOR_TOKEN_HINT.test(text) || findSecrets(text).length > 0
}

async function maskOnce(text: string): Promise<string> {
  const earlier = findMatches(EARLIER_MASK, text).map(({ index }): Span => [index, index + MASK.length])
  return maskSpans(text, [...earlier, ...findSecrets(text), ...(await findVendorTokens(text))])
}

/** Replaces each secret, and nothing around it, with `[masked]`. Masking the result again changes nothing. */
export async function maskSecrets(text: string): Promise<string> {
  let current = text
  for (let passCount = 0; passCount < MAX_PASS_COUNT; passCount++) {
    const masked = await maskOnce(current)
    if (masked === current) return masked
    current = masked
  }
  return MASK
}
