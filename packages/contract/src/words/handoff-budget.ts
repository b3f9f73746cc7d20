/** The size of a handoff, for the page and the commands. It loads no schema. */

export const DEFAULT_BUDGET_TOKENS = 12_000
export const [MIN_BUDGET_TOKENS, MAX_BUDGET_TOKENS] = [200, 20_000]

/** Three characters a token overestimates English with code in it; other scripts can take a token a letter. */
const ASCII_CHARS_PER_TOKEN = 3

export function estimateHandoffTokens(text: string): number {
  const asciiCount = text.replace(/[^\n -~]/g, '').length
  return Math.ceil(asciiCount / ASCII_CHARS_PER_TOKEN + text.length - asciiCount)
}
