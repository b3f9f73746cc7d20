/** Secrets known by the name that they are given to. This finds the names; `LINKS` knows how a value follows one. */
import type { Name } from './judges.ts'
import { LINKS } from './links.ts'
import { kindOfName, NAME_HINT, type SecretKind } from './names.ts'
import { matchAt, type Span } from './span.ts'

const MAX_NAME_CHARS = 80
const LEAD_CHARS = 80
const NAME_CHARACTER = /[\w.-]/
const REST_OF_NAME = /[\w.ñ-]*/y
/** "API key" is one name. */
const WORD_BEFORE = /(?:^|\W)([A-Za-z]{2,12}) $/

/** `"Jwt": { "Key": …` */
const SECTION_BEFORE = /\b(?:jwt|api|auth|encryption|signing)\w{0,8}"?(?::(?: ?\{)?|\])\s{0,40}"?$/i
/** Beside a user's or a server's name, `pass` is a password. */
const USER_BEFORE = /(?:user(?:name)?|login|email|host|server)(?:["']? ?[:=]| \S+ and $)|^\[\w+\]$/im

/** Some words name a secret only in company. */
function kindInCompany(name: string, lead: string): SecretKind | null {
  if (/^keys?$/i.test(name)) {
    const owner = WORD_BEFORE.exec(lead)?.[1] ?? ''
    if (/^pragma$/i.test(owner) || kindOfName(`${owner}-key`) === 'key') return 'key'
    if (SECTION_BEFORE.test(lead)) return 'key'
    return /^(?:the|my|this|new|our)$/i.test(owner) ? 'vague' : null
  }
  if (name.endsWith('sonar.login')) return 'key'
  if (name === '--key') return 'vague'
  if (name === '--pass') return 'password'
  return name === 'PIN' || (/^(?:pass|pin)$/i.test(name) && USER_BEFORE.test(lead)) ? 'password' : null
}

function readName(text: string, start: number, end: number): Name | null {
  // The `n` of an escaped line break is no part of the name.
  const from = text[start - 1] === '\\' && /[nrt]/.test(text.charAt(start)) ? start + 1 : start
  const written = text.slice(from, end).replace(/\.+$/, '')
  const lead = text.slice(Math.max(0, from - LEAD_CHARS), from)
  const kind = kindInCompany(written, lead) ?? kindOfName(written)
  return kind && { text: written, kind, lead, end: from + written.length }
}

function findValues(text: string, name: Name): Span[] {
  for (const { lead, link, read } of LINKS) {
    const linked = matchAt(link, text, name.end)
    if (!linked || (lead && !lead.test(name.lead + name.text))) continue
    const spans = read(text, name.end + linked[0].length, name, linked[0])
    if (spans.length > 0) return spans
  }
  return []
}

export function findNamedSecrets(text: string): Span[] {
  const spans: Span[] = []
  let readTo = 0
  for (let hit = matchAt(NAME_HINT, text, 0); hit; hit = matchAt(NAME_HINT, text, readTo)) {
    let start = hit.index
    while (start > readTo && NAME_CHARACTER.test(text.charAt(start - 1))) start--
    readTo = hit.index + hit[0].length
    readTo += matchAt(REST_OF_NAME, text, readTo)?.[0].length ?? 0
    const name = readName(text, Math.max(start, readTo - MAX_NAME_CHARS), readTo)
    for (const span of name ? findValues(text, name) : []) {
      spans.push(span)
      readTo = span[1]
    }
  }
  return spans
}
