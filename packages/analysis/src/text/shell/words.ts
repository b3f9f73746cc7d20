import type { Assignment, ParsedScript, Redirection, SyntaxNode, Word, WordPart } from 'unbash'
import { forEachChild } from 'unbash'

export type Variables = ReadonlyMap<string, string>

/** Longer values stay unexpanded, so that `a=$a$a` repeated cannot grow without bound. */
const MAX_VARIABLE_CHARS = 300

function expandPart(part: WordPart, variables: Variables): string {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value
    case 'DoubleQuoted':
      return part.parts.map((child) => expandPart(child, variables)).join('')
    case 'SimpleExpansion':
    case 'ParameterExpansion': {
      const value = variables.get(part.text.replace(/^\$\{?|\}$/g, ''))
      return value !== undefined && value.length <= MAX_VARIABLE_CHARS ? value : part.text
    }
    case 'CommandExpansion':
      return catHeredoc(part.script) ?? part.text
    default:
      return part.text
  }
}

/** The text of `$(cat <<EOF … EOF)`, the usual way to pass a long message. */
function catHeredoc(script: ParsedScript | undefined): string | null {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined
  if (command?.type !== 'Command' || command.name?.value !== 'cat' || command.args.length > 0) return null
  return inputOf(command.redirects)?.trimEnd() ?? null
}

export function expandWord(word: Word | Assignment, variables: Variables): string {
  if (word.type === 'Assignment') return word.text
  return word.parts?.map((part) => expandPart(part, variables)).join('') ?? word.value
}

export function inputOf(redirects: readonly Redirection[]): string | null {
  const redirect = redirects.findLast(({ type }) => type !== 'Redirect')
  return redirect?.type === 'HereDoc' ? redirect.body.text : (redirect?.target?.value ?? null)
}

export function outputPathOf(redirects: readonly Redirection[], variables: Variables): string | null {
  for (const redirect of redirects.toReversed()) {
    if (redirect.type !== 'Redirect' || !redirect.target || !/^&?>[>|]?$/.test(redirect.operator)) continue
    const { descriptor } = redirect
    if (!descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1))
      return expandWord(redirect.target, variables)
  }
  return null
}

/** The scripts of the `$(…)` and `<(…)` in a node's words, outermost only. */
export function substitutionsIn(node: SyntaxNode): ParsedScript[] {
  const scripts: ParsedScript[] = []
  const pending = [node]
  for (const parent of pending)
    forEachChild(parent, (child) => {
      if (child.type === 'Script') scripts.push(child)
      else pending.push(child)
    })
  return scripts.sort((a, b) => a.pos - b.pos)
}
