/** Readers for a page's search parameters. A value that makes no sense counts as left out. */

/** Text when it comes from the address bar, and already typed when it comes from a link. */
export type RawSearch = Record<string, unknown>

export function asText(value: unknown): string | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function asWhole(value: unknown): number | undefined {
  const whole = Number(asText(value))
  return Number.isSafeInteger(whole) && whole >= 0 ? whole : undefined
}

export function asFlag(value: unknown): boolean | undefined {
  return asText(value) === 'true' || undefined
}

export function asChoice<const Choice extends string>(
  value: unknown,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === value)
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (value) => asChoice(value, choices)
}

type Reader<Value> = (value: unknown) => Value | undefined

/** Makes the parser of a page's search from a reader for each parameter. Its `ReturnType` is the search's type. */
export function searchParser<Search>(
  readers: { [Key in keyof Search]: Reader<Search[Key]> },
): (raw: RawSearch) => Partial<Search> {
  const entries = Object.entries<Reader<unknown>>(readers)
  return (raw) => Object.fromEntries(entries.map(([key, read]) => [key, read(raw[key])])) as Partial<Search>
}

export const asOrder = oneOf(['asc', 'desc'])
