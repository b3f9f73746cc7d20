/** Tokens in a vendor's own format, found by secretlint. */
import type { Span } from './span.ts'

/** How the tokens of the rules in use begin. A test holds this to the preset's list of rules. */
const PREFIX = [
  'npm|gsk|hf|lin_api|ntn|shp(?:pa|ca|at|ss)|[sr]k_(?:live|test)|gh[pousr]|github_pat|glc|glsa|glpat|ops',
  'vc[piark]|dckr_pat|figd|cf(?:k|ut|at)|xox[bpaor]|xapp|sk|tskey|SG|hv[sbr]',
].join('|')

/** Matches a few characters into a token: finding punctuation and looking back is four times as fast. */
export const VENDOR_TOKEN_HINT = new RegExp(
  String.raw`[_.-](?:(?<=(?:${PREFIX}).)[\w+/.-]{16}|slack\.com/services)|dapi[\dA-Fa-f]{32}`,
)
const HINT_LEAD_CHARS = 32

// secretlint compares every finding with every other, so it is given a window of the text at a time.
// A window is two steps long, and a step is longer than any token.
const STEP_CHARS = 16_000

export async function findVendorTokens(text: string): Promise<Span[]> {
  const spans: Span[] = []
  const starts = new RegExp(VENDOR_TOKEN_HINT, 'g')
  for (let hit = starts.exec(text); hit; hit = starts.exec(text)) {
    const { lint } = await import('./secretlint.ts')
    const offset = Math.max(0, hit.index - HINT_LEAD_CHARS)
    for (const [start, end] of await lint(text.slice(offset, hit.index + 2 * STEP_CHARS))) {
      spans.push([offset + start, offset + end])
    }
    starts.lastIndex = hit.index + STEP_CHARS
  }
  return spans
}
