/** Adds to and removes from a JSON file, leaving every other byte alone. A removal undoes an addition exactly. */
import {
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser'

/** What each container looked like that was there, and empty, before something was added to it. By path, as JSON. */
export type EmptyContainers = Record<string, string>

const endOf = ({ offset, length }: Node): number => offset + length
const splice = (text: string, from: number, to: number, added = ''): string =>
  text.slice(0, from) + added + text.slice(to)

/** Claude Code ignores a settings file that has a comment in it. Other clients take one. */
export type Dialect = { allowsComments?: boolean }

function parseStrictly(text: string, { allowsComments }: Dialect): Node {
  const errors: ParseError[] = []
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { disallowComments: !allowsComments })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length
    throw new Error(`it is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`)
  }
  if (root?.type !== 'object') throw new Error('it does not hold a JSON object')
  return root
}

/** The white space before a node. */
function gapBefore(text: string, { offset }: Node): string {
  return text.slice(text.slice(0, offset).trimEnd().length, offset)
}

/** What stays of the text between two members when one of them goes: nothing, unless it holds a comment. */
function commentsIn(separator: string): string {
  if (separator.trim() === ',') return ''
  const scanner = createScanner(separator, true)
  scanner.scan()
  return splice(separator, scanner.getTokenOffset(), scanner.getPosition())
}

export class JsonFile {
  text: string
  readonly emptyContainers: EmptyContainers
  readonly #dialect: Dialect

  constructor(text: string, emptyContainers: EmptyContainers = {}, dialect: Dialect = {}) {
    parseStrictly(text, dialect)
    this.#dialect = dialect
    this.text = text
    this.emptyContainers = { ...emptyContainers }
  }

  #find(path: JSONPath): Node | undefined {
    const root = parseStrictly(this.text, this.#dialect)
    // The client would take the last of two such keys, and this parser the first.
    const namesakes = findNodeAtLocation(root, path.slice(0, -1))?.children?.filter(
      ({ type, children }) => type === 'property' && children?.[0]?.value === path.at(-1),
    )
    if (namesakes && namesakes.length > 1) throw new Error(`it has the key "${path.join('.')}" twice`)
    return findNodeAtLocation(root, path)
  }

  get(path: JSONPath): unknown {
    const json = this.getJson(path)
    return json === null ? undefined : JSON.parse(stripComments(json))
  }

  /** The value as it is written. */
  getJson(path: JSONPath): string | null {
    const node = this.#find(path)
    return node ? this.text.slice(node.offset, endOf(node)) : null
  }

  /** Replaces the value in place, or adds it. */
  setJson(path: string[], json: string): void {
    const node = this.#find(path)
    if (node) this.text = splice(this.text, node.offset, endOf(node), json)
    else this.add(path.slice(0, -1), path.at(-1) ?? null, JSON.parse(json))
  }

  /** Adds a key to the object at `path`, or with a null `key` an element to the array there. Makes what is missing. */
  add(path: string[], key: string | null, value: unknown): void {
    const container = this.#find(path)
    if (!container)
      return this.add(path.slice(0, -1), path.at(-1) ?? null, key === null ? [value] : { [key]: value })
    if (container.type !== (key === null ? 'array' : 'object'))
      throw new Error(`"${path.join('.')}" is not ${key === null ? 'a list' : 'an object'}`)

    const { text } = this
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
    const step = /\n([ \t]+)"/.exec(text)?.[1] ?? '  '
    const last = container.children?.at(-1)
    const outerGap = lineEnd + step.repeat(path.length)
    const gap = last ? gapBefore(text, last) : outerGap + step
    const indent = /\n([ \t]*)$/.exec(gap)?.[1]
    const json =
      indent === undefined
        ? JSON.stringify(value)
        : JSON.stringify(value, null, step).replaceAll('\n', lineEnd + indent)
    const member = key === null ? json : `${JSON.stringify(key)}: ${json}`
    if (last)
      this.text = splice(
        text,
        endOf(last),
        endOf(last),
        `,${indent === undefined ? gap : lineEnd + indent}${member}`,
      )
    else {
      this.emptyContainers[JSON.stringify(path)] = text.slice(container.offset, endOf(container))
      const comments = text.slice(container.offset + 1, endOf(container) - 1).trimEnd()
      this.text = splice(text, container.offset + 1, endOf(container) - 1, comments + gap + member + outerGap)
    }
  }

  /** A container that this leaves empty goes too, unless it was there before. */
  remove(path: JSONPath): void {
    const value = this.#find(path)
    const member = value?.parent?.type === 'property' ? value.parent : value
    const container = member?.parent
    if (!member || !container?.children) return
    const index = container.children.indexOf(member)
    const [previous, next] = [container.children[index - 1], container.children[index + 1]]
    const parentPath = path.slice(0, -1)
    const emptyText =
      this.emptyContainers[JSON.stringify(parentPath)] ?? (parentPath.length === 0 ? '{}' : null)
    const { text } = this
    if (previous)
      this.text = splice(
        text,
        endOf(previous),
        endOf(member),
        commentsIn(text.slice(endOf(previous), member.offset)),
      )
    else if (next)
      this.text = splice(text, member.offset, next.offset, commentsIn(text.slice(endOf(member), next.offset)))
    else if (emptyText === null) this.remove(parentPath)
    else this.text = splice(this.text, container.offset, endOf(container), emptyText)
  }
}
