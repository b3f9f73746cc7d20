const numbersIn = (version: string): number[] => (version.match(/\d+/g) ?? []).map(Number)

/** An unrecorded version counts as too old. `localeCompare` would cost the hook 10 ms, to load the collation. */
export function isAtLeast(clientVersion: string | null, wanted: string): boolean {
  const own = numbersIn(clientVersion ?? '')
  const gaps = numbersIn(wanted).map((number, index) => (own[index] ?? 0) - number)
  return (gaps.find((gap) => gap !== 0) ?? 0) >= 0
}
