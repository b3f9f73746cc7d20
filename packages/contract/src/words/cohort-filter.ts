/** A cohort as people write it, in a flag or the URL: `project:shop since:2026-03-01`. */

export const COHORT_KEYS = [
  'agent',
  'project',
  'machine',
  'person',
  'model',
  'type',
  'since',
  'until',
] as const

export type CohortFilter = { [Key in (typeof COHORT_KEYS)[number]]?: string }

/** Only a known key starts a term, so a value needs no quotes around its spaces, commas and colons. */
const TERM_START = new RegExp(`(?:^|[\\s,])(${COHORT_KEYS.join('|')})[:=]`, 'i')

const tidy = (text: string): string =>
  text
    .trim()
    .replace(/,$/, '')
    .replace(/^(["'])(.*)\1$/, '$2')

/** Null if it is not a list of terms, each with a value and a key of its own. */
export function parseCohortFilter(text: string): CohortFilter | null {
  const [lead = '', ...parts] = text.split(TERM_START).map(tidy)
  const terms = parts.flatMap((key, index) =>
    index % 2 === 0 ? [[key.toLowerCase(), parts[index + 1]]] : [],
  )
  const filter: CohortFilter = Object.fromEntries(terms)
  const isWhole = lead === '' && Object.values(filter).filter(Boolean).length === terms.length
  return isWhole ? filter : null
}

export function formatCohortFilter(filter: CohortFilter): string {
  return COHORT_KEYS.flatMap((key) => (filter[key] ? `${key}:${filter[key]}` : [])).join(' ')
}
