/** Which lines of which files a shell command prints. */
import { operandsOf, optionValue, type SimpleCommand } from '../text/shell/index.ts'

/** Counted from 1, both ends included. `last` is Infinity for "to the end". */
export type Lines = { first: number; last: number }

/** `lines` is null where they cannot be told, as for the last ten. No paths means standard input. */
type Printed = { paths: string[]; lines: Lines | null }

export const ALL_LINES: Lines = { first: 1, last: Infinity }

const DEFAULT_LINE_COUNT = '10'
const COUNT_OPTIONS = ['-n', '--lines', '-c', '--bytes']
const SED_RANGE = /^(\d+)(?:,(\d+|\$|\+\d+))?p$/

/** The count as written after `-n`, so with its sign. Null when the command counts bytes. */
function lineCountOf(args: string[]): string | null {
  if (args.some((arg) => /^(?:-c|--bytes)/.test(arg))) return null
  const joined = args.map((arg) => /^-n?(\+?\d+)$/.exec(arg)?.[1]).find((count) => count !== undefined)
  return optionValue(args, '-n', '--lines') ?? joined ?? DEFAULT_LINE_COUNT
}

function sedLines(script: string): Lines | null {
  const [, start, end] = SED_RANGE.exec(script) ?? []
  if (start === undefined) return null
  const first = Number(start)
  if (end === '$') return { first, last: Infinity }
  return { first, last: end?.startsWith('+') ? first + Number(end) : Number(end ?? first) }
}

function printedBySed(args: string[]): Printed | null {
  const options = args.filter((arg) => arg.startsWith('-'))
  if (!options.some((option) => /^(?:-ne?|--quiet|--silent)$/.test(option))) return null
  if (options.some((option) => /^(?:-i|--in-place)/.test(option))) return null
  const [script = '', ...paths] = operandsOf(args)
  const ranges = script.replaceAll(' ', '').split(';').filter(Boolean).map(sedLines)
  if (ranges.length === 0 || ranges.includes(null)) return null
  return { paths, lines: ranges.length === 1 && paths.length <= 1 ? (ranges[0] ?? null) : null }
}

function printedBy({ program, args }: SimpleCommand): Printed | null {
  switch (program) {
    case 'cat':
    case 'less':
    case 'more':
      return { paths: operandsOf(args), lines: ALL_LINES }
    case 'nl':
      return { paths: operandsOf(args, ['-b', '-n', '-s', '-v', '-w']), lines: ALL_LINES }
    case 'head': {
      const count = lineCountOf(args) ?? ''
      const lines = /^\d+$/.test(count) ? { first: 1, last: Number(count) } : null
      return { paths: operandsOf(args, COUNT_OPTIONS), lines }
    }
    case 'tail': {
      const count = lineCountOf(args) ?? ''
      const lines = /^\+\d+$/.test(count) ? { first: Number(count), last: Infinity } : null
      return { paths: operandsOf(args, COUNT_OPTIONS), lines }
    }
    case 'sed':
    case 'gsed':
      return printedBySed(args)
    default:
      return null
  }
}

function narrow(outer: Lines | null, inner: Lines | null): Lines | null {
  if (!outer || !inner) return null
  const offset = outer.first - 1
  return { first: offset + inner.first, last: Math.min(outer.last, offset + inner.last) }
}

/** Null unless the pipeline that starts here shows files as they are: `nl -ba a.ts | sed -n 5,9p`, but no `grep`. */
export function printedByPipeline(command: SimpleCommand): Printed | null {
  const printed = printedBy(command)
  if (!printed || printed.paths.length === 0 || command.outputPath !== null) return null
  let { lines } = printed
  for (let next = command.pipedTo; next; next = next.pipedTo) {
    const filter = printedBy(next)
    if (!filter || filter.paths.length > 0 || next.outputPath !== null) return null
    lines = printed.paths.length === 1 ? narrow(lines, filter.lines) : null
  }
  return { paths: printed.paths, lines }
}
