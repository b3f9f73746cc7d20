import type { AndOr, Command, If, ParsedScript, Pipeline, PipelineNode, Statement } from 'unbash'
import { parse } from 'unbash'
import { applyBuiltin, applyOptions, inlineScript, type Shell } from './builtins.ts'
import type { SimpleCommand } from './simple-command.ts'
import { expandWord, inputOf, outputPathOf, substitutionsIn } from './words.ts'
import { unwrap } from './wrappers.ts'

const MAX_LINE_CHARS = 100_000
const MAX_DEPTH = 32
/** A step is a command, a list or pipeline of them, an assignment, or 1,000 characters of an inline script. */
const MAX_STEPS = 1000
const CHARS_PER_STEP = 1000
/** The parser rescans the line at each level. Brackets in quoted text count too, so this is far above `MAX_DEPTH`. */
const MAX_OPEN_BRACKETS = 500

type Inherited = Pick<
  SimpleCommand,
  'guards' | 'follows' | 'outputPath' | 'isConditional' | 'isBackground' | 'isCaptured'
>

type Scope = Inherited & { shell: Shell; depth: number; found: SimpleCommand[]; budget: { steps: number } }

/** What is known once a piece of the line has exited with 0. */
type Success = { passed: SimpleCommand[]; ran: SimpleCommand[] }

const NOTHING: Success = { passed: [], ran: [] }

class LimitError extends Error {}

function spend({ budget }: Scope, steps: number): void {
  budget.steps -= steps
  if (budget.steps < 0) throw new LimitError()
}

function hasTooManyOpenBrackets(line: string): boolean {
  let openCount = 0
  for (const [bracket] of line.matchAll(/[()]/g)) {
    openCount = bracket === '(' ? openCount + 1 : Math.max(0, openCount - 1)
    if (openCount > MAX_OPEN_BRACKETS) return true
  }
  return false
}

function both(first: Success, second: Success): Success {
  return { passed: [...first.passed, ...second.passed], ran: [...first.ran, ...second.ran] }
}

function inSubshell(scope: Scope): Scope {
  return { ...scope, shell: { ...scope.shell, variables: new Map(scope.shell.variables) } }
}

function after(scope: Scope, { passed }: Success): Scope {
  return { ...scope, guards: [...scope.guards, ...passed], follows: passed }
}

function walkScript(script: ParsedScript, scope: Scope): Success {
  if (!script.errors?.length) return walkList(script.commands, scope)
  // Another shell's syntax, or a line with its middle cut out: the commands are likely right, the flow is not.
  walkList(script.commands, { ...scope, isConditional: true })
  return NOTHING
}

function walkList(statements: readonly Statement[], scope: Scope): Success {
  let required = NOTHING
  let last = { ...NOTHING, passed: scope.follows }
  for (const [index, { command, background }] of statements.entries()) {
    const next = { ...after(scope, required), follows: last.passed }
    if (background) walk(command, { ...inSubshell(next), isBackground: true })
    last = background ? NOTHING : walk(command, next)
    // `set -e` does not stop at a failure inside an `&&` list.
    const endsOnFailure = command.type === 'AndOr' ? exitsOnFailure(command) : scope.shell.hasErrexit
    if (endsOnFailure || index === statements.length - 1) required = both(required, last)
  }
  return required
}

/** `… || exit 1`, or `… || { echo failed; exit 1; }`. */
function exitsOnFailure({ commands, operators }: AndOr): boolean {
  const fallback = commands.at(-1)
  const last = fallback?.type === 'BraceGroup' ? fallback.body.commands.at(-1)?.command : fallback
  if (operators.at(-1) !== '||' || last?.type !== 'Command') return false
  return last.name?.value === 'exit' && last.args[0]?.text !== '0'
}

function walkAndOr(node: AndOr, scope: Scope): Success {
  let success = NOTHING
  for (const [index, command] of node.commands.entries()) {
    if (node.operators[index - 1] !== '||') {
      success = both(success, walk(command, index === 0 ? scope : after(scope, success)))
      continue
    }
    walk(command, { ...inSubshell(scope), isConditional: true, follows: [] })
    if (index < node.commands.length - 1 || !exitsOnFailure(node)) success = NOTHING
  }
  return success
}

function walkPipeline({ commands, prefixes }: Pipeline, scope: Scope): Success {
  let success = NOTHING
  let writers: SimpleCommand[] = []
  for (const command of commands) {
    const start = scope.found.length
    const stage = walk(command, commands.length > 1 ? inSubshell(scope) : scope)
    const members = scope.found.slice(start).filter(({ isCaptured }) => isCaptured === scope.isCaptured)
    for (const writer of writers) writer.pipedTo ??= members[0] ?? null
    writers = members
    // Of an earlier stage, only what nothing in that stage guards is sure to have run.
    const started = success.ran.filter(({ guards }) => guards.length === scope.guards.length)
    success = both(scope.shell.hasPipefail ? success : { passed: [], ran: started }, stage)
  }
  return prefixes.some(({ type }) => type === 'Negation') ? NOTHING : success
}

function walkIf(node: If, scope: Scope): Success {
  const branch = { ...scope, isConditional: true }
  for (const [index, { clause, then }] of [node, ...node.elif].entries())
    walkList(then.commands, after(branch, walkList(clause.commands, index === 0 ? scope : branch)))
  walkList(node.else?.commands ?? [], branch)
  return NOTHING
}

function walkCommand(node: Command, scope: Scope): Success {
  const { shell, found, depth: _depth, budget: _budget, ...inherited } = scope
  let substituted = NOTHING
  for (const script of substitutionsIn(node))
    substituted = walkScript(script, { ...inSubshell(scope), isCaptured: true, outputPath: null })

  for (const part of node.name ? node.args : node.prefix) {
    if (part.type !== 'Assignment' || part.value.type !== 'Word') continue
    spend(scope, 1)
    shell.variables.set(part.name, expandWord(part.value, shell.variables))
  }
  // A bare assignment has the status of its last substitution.
  if (!node.name) return substituted

  const words = [node.name, ...node.args].map((word) => expandWord(word, shell.variables))
  const { program, args, folder } = unwrap(words, shell.folder)
  const input = inputOf(node.redirects)
  const outputPath = outputPathOf(node.redirects, shell.variables) ?? scope.outputPath
  const script = inlineScript(program, args, input)
  if (script !== null) {
    spend(scope, script.length / CHARS_PER_STEP)
    const child = { ...inSubshell(scope).shell, folder, hasErrexit: false, hasPipefail: false }
    applyOptions(child, args)
    return walkScript(parse(script), { ...scope, shell: child, outputPath })
  }
  applyBuiltin(shell, program, args)

  const flow = { pipedTo: null, runsOnSuccess: false, decidesStatus: false }
  const command: SimpleCommand = { ...inherited, ...flow, program, args, words, folder, input, outputPath }
  found.push(command)
  return { passed: [command], ran: [command] }
}

function walk(node: PipelineNode | AndOr, outer: Scope): Success {
  if (outer.depth >= MAX_DEPTH) throw new LimitError()
  spend(outer, 1)
  const scope = { ...outer, depth: outer.depth + 1 }
  switch (node.type) {
    case 'Command':
      return walkCommand(node, scope)
    case 'AndOr':
      return walkAndOr(node, scope)
    case 'Pipeline':
      return walkPipeline(node, scope)
    case 'If':
      return walkIf(node, scope)
    case 'Subshell':
      return walkList(node.body.commands, inSubshell(scope))
    case 'BraceGroup':
      return walkList(node.body.commands, scope)
    case 'Redirected': {
      const outputPath = outputPathOf(node.redirects, scope.shell.variables) ?? scope.outputPath
      return walk(node.command, { ...scope, outputPath })
    }
    // A loop has only its last pass's status.
    case 'For':
    case 'ArithmeticFor':
      walkList(node.body.commands, scope)
      return NOTHING
    case 'While':
      walkList(node.clause.commands, scope)
      walkList(node.body.commands, { ...scope, isConditional: true })
      return NOTHING
    case 'Case':
      for (const item of node.items) walkList(item.body.commands, { ...scope, isConditional: true })
      return NOTHING
    // Defining a function runs nothing, and calls to it are not followed.
    default:
      return NOTHING
  }
}

/**
 * The simple commands of a Bash command line, in the order they start.
 * Null for a line past the limits: 100,000 characters, 1,000 steps or 32 levels of nesting.
 */
export function parseCommandLine(line: string): SimpleCommand[] | null {
  if (line.length > MAX_LINE_CHARS || hasTooManyOpenBrackets(line)) return null
  const scope: Scope = {
    shell: { folder: '.', variables: new Map(), hasPipefail: false, hasErrexit: false },
    depth: 0,
    found: [],
    budget: { steps: MAX_STEPS },
    guards: [],
    follows: [],
    outputPath: null,
    isConditional: false,
    isBackground: false,
    isCaptured: false,
  }
  try {
    const { passed, ran } = walkScript(parse(line.replaceAll('\r\n', '\n')), scope)
    // Success says nothing of the commands after an `exit 0`.
    const exitIndex = scope.found.findIndex(({ program, args }) => program === 'exit' && args[0] === '0')
    for (const command of exitIndex < 0 ? scope.found : scope.found.slice(0, exitIndex + 1)) {
      command.decidesStatus = passed.includes(command)
      command.runsOnSuccess = ran.includes(command)
    }
    return scope.found
  } catch (error) {
    if (error instanceof LimitError) return null
    throw error
  }
}
