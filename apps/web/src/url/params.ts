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

export function asFlag(value: unknown): true | undefined {
  return asText(value) === 'true' || undefined
}

export function asChoice<const Choice extends string>(
  value: unknown,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === value)
}
