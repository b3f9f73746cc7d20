/** HTML that is built only from templates, which escape every value that is not itself markup. */

export type Markup = { markup: string }
type Value = string | number | Markup | false | undefined | Value[]

function toText(value: Value): string {
  if (value === false || value === undefined) return ''
  if (Array.isArray(value)) return value.map(toText).join('')
  if (typeof value === 'object') return value.markup
  return String(value).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
}

export function markup(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return { markup: String.raw({ raw: parts }, ...values.map(toText)) }
}

/** For a length in SVG. */
export const percent = (share: number): string => `${Number((share * 100).toFixed(3))}%`
