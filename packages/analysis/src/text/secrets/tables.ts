/** Secrets known by what stands over them: a column's heading, or the kind of a Kubernetes object. */
import { kindOfName, type SecretKind } from './names.ts'
import { findByPattern, findMatches, matchAt, type Span } from './span.ts'
import { canBeSecret, isExpression, isStandIn } from './values.ts'

const shift = (spans: Span[], offset: number): Span[] =>
  spans.map(([start, end]) => [start + offset, end + offset])
const kindOfHeading = (heading: string): SecretKind | null =>
  kindOfName(heading.trim().slice(0, 80).replaceAll(' ', '-'))

/** `cell` ends with the cell's text, as its only capturing group. */
function findInRow(row: string, cell: RegExp, kinds: (SecretKind | null)[]): Span[] {
  return findMatches(cell, row).flatMap(({ 0: whole, 1: content = '', index }, column): Span[] => {
    const kind = kinds[column]
    if (!kind) return []
    const [, opening = '', value = ''] = /^(\s*[`'"]?)(.*?)[`'"]?$/s.exec(content.trimEnd()) ?? []
    const isLiteral = /['"]/.test(opening) || (!isExpression(value) && !/\s/.test(value))
    const start = index + whole.length - content.length + opening.length
    const isSecret =
      isLiteral && canBeSecret(kind, value) && (kind === 'password' || canBeSecret('vague', value))
    return isSecret ? [[start, start + value.length]] : []
  })
}

type Layout = { heading: RegExp; row: RegExp; cell: RegExp }

const LAYOUTS: Layout[] = [
  // Markdown, and what SQL clients print.
  {
    heading: /^([^\n|]{0,80}\|[^\n]{1,500})\n[ |+:]{0,8}-[ |+:-]{2,500}\r?(?=\n)/gm,
    row: /\n(?=[^\n|]{0,200}\|)([^\n]{1,2000})/y,
    cell: /(?:^|\|)([^|]+)/g,
  },
  {
    heading: /\binsert into [^\s(]{1,80} ?\(([^()]{1,1000})\)\s{1,40}values/gi,
    row: /,?\s{0,40}\(((?:'[^']{0,500}'|\([^()]{0,200}\)|[^'()]){1,2000})(?=\))\)/y,
    cell: /((?:'[^']*'|\([^()]*\)|[^,'()])+)/g,
  },
  // CSV
  {
    heading: /^((?:[\w ]{1,40},){1,30}[\w ]{1,40})\r?(?=\n)/gm,
    row: /\n(?=[^\n,]{0,200},\S)([^\n]{1,2000})/y,
    cell: /(?:^(?=[^,])|,)([^,]*)/g,
  },
]

function findInColumns(text: string, { heading, row, cell }: Layout): Span[] {
  const spans: Span[] = []
  let readTo = 0
  for (const { 0: whole, 1: headings = '', index } of findMatches(heading, text)) {
    const kinds = findMatches(cell, headings).map(([, name = '']) => kindOfHeading(name))
    if (index < readTo || !kinds.some(Boolean)) continue
    for (let match = matchAt(row, text, index + whole.length); match; match = row.exec(text)) {
      const [line, cells = ''] = match
      spans.push(...shift(findInRow(cells, cell, kinds), match.index + line.lastIndexOf(cells)))
      readTo = row.lastIndex
    }
  }
  return spans
}

const SECRET_OBJECT = /\bkind"?: "?Secret\b/
const DATA_BLOCK = /^([ \t]{0,40})"?(?:data|stringData)"?:(?: \{)?\r?(?:\n\1[ \t][^\n]{0,20000}){1,1000}/gm
const DATA_VALUE = /\n[ \t]{1,80}"?[\w.-]{1,253}"?: ["']?([^\r\n]*[^\s"',])/g

function findInSecretObjects(text: string): Span[] {
  let offset = 0
  return text.split(/^(?=---)/m).flatMap((document) => {
    const start = offset
    offset += document.length
    if (!SECRET_OBJECT.test(document)) return []
    return findMatches(DATA_BLOCK, document).flatMap(({ 0: block, index }) =>
      shift(
        findByPattern(block, DATA_VALUE, (value) => !isStandIn(value.slice(0, 200))),
        start + index,
      ),
    )
  })
}

/** YAML that is written with its keys in any order may give the value before the name. */
const VALUE_THEN_NAME =
  /- value: ["']?([^\n]{0,2000}[^\s"'])["']?\r?\n[ \t]{1,80}(?:name|key): ["']?([\w.-]{1,80})/g

function findBeforeNames(text: string): Span[] {
  return findMatches(VALUE_THEN_NAME, text).flatMap(
    ({ 0: whole, 1: value = '', 2: name = '', index }): Span[] => {
      const kind = kindOfName(name)
      const start = index + whole.indexOf(value, '- value: '.length)
      return kind && canBeSecret(kind, value) ? [[start, start + value.length]] : []
    },
  )
}

const HEADING_HINT = /(?:pass|pw|secret|token|key)\w{0,8}[*`" ]{0,40}[|,)\r\n]/i

export function findTableSecrets(text: string): Span[] {
  return [
    ...(HEADING_HINT.test(text) ? LAYOUTS.flatMap((layout) => findInColumns(text, layout)) : []),
    ...findBeforeNames(text),
    ...(SECRET_OBJECT.test(text) ? findInSecretObjects(text) : []),
  ]
}
