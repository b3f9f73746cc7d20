/** Readers of the value that follows a name. They differ in how sure its place makes it that the value is meant literally. */
import { isEnvironmentName, kindOfEntry, type SecretKind } from './names.ts'
import { readValue, type Value } from './read-value.ts'
import { matchAt, type Span } from './span.ts'
import { canBeSecret, isExpression, isSentence, isStandIn, isUnlikeWords, namesASecret } from './values.ts'

/** `lead` is the text just before the name. */
export type Name = { text: string; kind: SecretKind; lead: string; end: number }

export type Read = (text: string, index: number, name: Name, link: string) => Span[]
type Judge = (value: Value, name: Name, after: string, link: string) => boolean

const AFTER_CHARS = 40
/** Ends as an adjective, an adverb or a participle does. */
const DESCRIBING_WORD = /^[a-z-]+(?:ed|ing|ble|ly|ive|al|ent|ant|ful|less|ous|ary|ory|ion|en|ect)$/
/** Of those, the endings that nouns seldom have: `elephant` and `garden` are likely passwords. */
const SAID_OF_A_PASSWORD =
  /(?:ed|ing|ble|ly|ive|ful|less|ous|ect|[^r]ten|[^r]den|ken|ional|ical|ial|[^h]ant|[ir]ent|ory|rary)$/
const PROSE_GOES_ON = /^(?:[.,](?:\s|$)| (?:the|an?|to|in|is|and|or|for|when|if|so|with)\b)/
const CLAUSE_END = /^(?:[.,]?$|[.,]\s|[\r\n])/
/** The sentence goes on with something else, so the word before was the whole value. */
const NEXT_CLAUSE = /^ (?:and|but|then|so|when|if|btw|now|[-–—])(?:[\s.,]|$)/
const LINE_END = /^(?:[ \t]*(?:$|[\r\n]|\\[rn])|[ \t]+(?:#|\/\/)|\\?["'`])/

const isPlainWord = (value: string): boolean =>
  /^[a-z][a-z-]{5,200}$/.test(value) && !SAID_OF_A_PASSWORD.test(value)

export const judgedBy =
  (isSecret: Judge): Read =>
  (text, index, name, link) => {
    const value = readValue(text, index)
    if (!value || !canBeSecret(name.kind, value.text)) return []
    const after = text.slice(value.next, value.next + AFTER_CHARS)
    return isSecret(value, name, after, link) ? [[value.start, value.end]] : []
  }

/** `"DB_PASSWORD"` is the name of a variable, and `"Password"` is a label. */
const isLabel = (value: string): boolean => namesASecret(value) && /^[A-Z]/.test(value)
export const isLiteral: Judge = ({ text }) => !isLabel(text)
export const isQuoted: Judge = ({ text, isQuoted: hasQuotes }) => hasQuotes && !namesASecret(text)
export const isArgument: Judge = ({ text, isQuoted: hasQuotes }, _name, after) =>
  !isLabel(text) &&
  (hasQuotes ||
    !(
      /^-|^id=/.test(text) ||
      (namesASecret(text) && /[A-Z]/.test(text)) ||
      (DESCRIBING_WORD.test(text) && PROSE_GOES_ON.test(after))
    ))
export const isCell: Judge = ({ text }, { kind }) =>
  !isExpression(text) && (isUnlikeWords(text) || (kind === 'password' && /^[a-z\d-]+$/.test(text)))

/** In `"password=" + value`, what looks like an opening quote closes the name's string. */
const closesString = ({ text, isQuoted: isClosed, isAfterQuote }: Value): boolean =>
  isClosed ? /^[,;)] |^\+[\w.()]+\+$/.test(text) : isAfterQuote && /^[,;)}+]/.test(text)

/** Where a setting is likelier than code, `blue_whale` is a password. Under a name that code would not use, so is `my_password`. */
const isLoneWord = (value: string, isSetting: boolean): boolean =>
  /^[a-z]\w*$/.test(value) && (isSetting || !namesASecret(value))

/** Without quotes, the value may also be code, or the start of a sentence. */
export const isAssigned: Judge = (value, name, after, link) => {
  if (closesString(value)) return false
  if (value.isQuoted) return !isLabel(value.text)
  // The end of a path, the user in an address, or the middle of `a ? token : b`.
  if (
    (link === ':' && /[\w/]\/$/.test(name.lead) && !/ \/\/$|^\/\/$/.test(name.lead)) ||
    (link === ' : ' && name.lead.endsWith('? '))
  )
    return false
  // A parser has tokens too.
  if (/^token$/.test(name.text.toLowerCase()) && link !== '=' && /^[A-Za-z-]{1,11}$/.test(value.text))
    return false
  // A test runner's verdict.
  if (name.text === 'PASS' && link !== '=') return false
  const isSetting = isEnvironmentName(name.text) || /^-|[.-]/.test(name.text.replace(/^(?:this|self)\./, ''))
  if (link === '=' && isSetting)
    return !isLabel(value.text) && !/^[\w.]+[([](?:["'\w]*[)\]]|$|["'])/.test(value.text)
  if (isExpression(value.text))
    return (
      isLoneWord(value.text, isSetting) &&
      (link.includes(':') ? LINE_END.test(after) : name.lead.endsWith(';'))
    )
  if (isUnlikeWords(value.text) || LINE_END.test(after)) return true
  if ((isSetting || name.kind === 'password') && isPlainWord(value.text) && NEXT_CLAUSE.test(after))
    return true
  if (link === '=') return name.kind === 'password' || !/^[,)]/.test(after)
  return name.kind === 'password' && value.text.length >= 6 && /^(?:[,;.]| ?[})])/.test(after)
}

/** In a sentence, most words that follow "password is" say something about it. */
export const isSpoken: Judge = ({ text, isQuoted: hasQuotes }, { kind, lead }, after, link) => {
  const isDeclared = /is\b|'s|:/.test(link)
  if ((!isDeclared && (kind === 'vague' || link.includes('\n'))) || lead.endsWith('/')) return false
  // A flag, emphasis, another setting, a path or a name from the code.
  if (
    /^[-*_`]|^[\w.-]+=[^=]|^[a-z./-]+\/[\w.-]+$/.test(text) ||
    (isExpression(text) && !/^[a-z]+$/.test(text))
  )
    return false
  if (kind !== 'password')
    return text.length >= 10 && canBeSecret('vague', text) && !/^[a-z]+(?:[A-Z][a-z]+|V\d)+$/.test(text)
  if (hasQuotes && !after.startsWith('s')) return !namesASecret(text)
  if (isUnlikeWords(text)) return text.length >= 6
  if (!/ is\b|\w: $/.test(link)) return false
  return /^\d{4,}$/.test(text) || (isPlainWord(text) && (CLAUSE_END.test(after) || NEXT_CLAUSE.test(after)))
}

const PHRASE = /[^\s"'`#|=:(){};,]{1,40}(?: [^\s"'`#|=:(){};,]{1,40}){2,7}(?=[ \t]*(?:$|[\r\n]))/y
export const readPhrase: Read = (text, index, { kind }) => {
  const phrase = matchAt(PHRASE, text, index)?.[0]
  const isPhrase =
    phrase &&
    kind === 'password' &&
    /^[A-Za-z]+ [a-z]/.test(phrase) &&
    !isSentence(phrase) &&
    !isStandIn(phrase)
  return isPhrase ? [[index, index + phrase.length]] : []
}

const ELEMENT_TEXT = /(?:[^<\]\r\n]|\](?!\]>)){1,20000}(?=(?:\]\]>)?\s{0,40}<\/)/y
export const readElementText: Read = (text, index, { kind }) => {
  const content = matchAt(ELEMENT_TEXT, text, index)?.[0].trimEnd() ?? ''
  return canBeSecret(kind, content) && !isLabel(content) ? [[index, index + content.length]] : []
}

const BLOCK_LINE = /([^\s:]{1,20000})[ \t]*(?:$|\r?\n([ \t]*))/y
/** The lines of a YAML block that are indented alike and hold one word each. */
export const readBlock: Read = (text, index, { kind }, link) => {
  const spans: Span[] = []
  const indent = link.slice(link.lastIndexOf('\n') + 1)
  for (let line = matchAt(BLOCK_LINE, text, index); line; line = BLOCK_LINE.exec(text)) {
    const [, word = '', nextIndent] = line
    if (spans.length === 0 && (!canBeSecret(kind, word) || isExpression(word) || /^["'`-]/.test(word))) break
    spans.push([line.index, line.index + word.length])
    if (nextIndent !== indent) break
  }
  return spans
}

const LIST_SEPARATOR = /,\s{0,80}|\r?\n[ \t]{0,40}- /y
export const readList: Read = (text, index) => {
  const spans: Span[] = []
  for (let value = readValue(text, index); value && canBeSecret('vague', value.text); ) {
    if (
      !value.isQuoted &&
      (isExpression(value.text) || /^\*|[=:]./.test(value.text) || text[value.end] === ':')
    )
      break
    spans.push([value.start, value.end])
    value = matchAt(LIST_SEPARATOR, text, value.next) && readValue(text, LIST_SEPARATOR.lastIndex)
  }
  return spans
}

const CHILD = /[\w.-]{1,80}: /y
const NEXT_CHILD = /\r?\n([ \t]{1,40})/y
/** The entries of a YAML mapping under `secrets:` or `tokens:`. */
export const readChildren: Read = (text, index, _name, link) => {
  const spans: Span[] = []
  for (let start = index; matchAt(CHILD, text, start); start = NEXT_CHILD.lastIndex) {
    const kind = kindOfEntry(text.slice(start, CHILD.lastIndex - 2))
    const value = readValue(text, CHILD.lastIndex)
    if (!kind || !value || !canBeSecret(kind, value.text) || isExpression(value.text)) break
    spans.push([value.start, value.end])
    const indent = matchAt(NEXT_CHILD, text, value.next)?.[1]
    if (indent === undefined || !link.endsWith(`\n${indent}`)) break
  }
  return spans
}
