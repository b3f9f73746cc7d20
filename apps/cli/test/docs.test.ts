import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { advisorSchema } from '@tidemark/config/advisor/schema'
import { Report } from '@tidemark/contract/v1/commands'
import { FactRow, GroupTotals, RequestRow, RoundRow, SessionRow, Totals } from '@tidemark/contract/v1/exports'
import type { Command } from 'commander'
import { expect, test } from 'vitest'
import { buildProgram } from '../src/program.ts'

const ROOT = join(import.meta.dirname, '../../..')
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const pages = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)

/** The names that no code span holds as a whole word. */
function missingFrom(names: string[], ...paths: string[]) {
  const spans = paths.flatMap((path) => read(path).match(/```.*?```|`[^`]+`/gs) ?? []).join('\n')
  return names.filter((name) => !new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(spans))
}

const flagsOf = ({ options }: Command) => options.map(({ long }) => long)
const program = buildProgram()
const nested = program.commands.flatMap((parent) =>
  parent.commands.map((command) => [parent.name(), command.name(), command] as const),
)

test('the reference names every command, flag and exported field', () => {
  const commands = program.commands.map((command) => `tidemark ${command.name()}`)
  const flags = [program, ...program.commands].flatMap(flagsOf)
  const fields = [Totals, GroupTotals, SessionRow, RoundRow, RequestRow, FactRow, Report].flatMap(
    ({ shape }) => Object.keys(shape),
  )
  expect(missingFrom([...commands, ...flags, ...fields], 'docs/commands.md')).toEqual([])
})

test.each(nested)('a page that names `tidemark %s %s` covers its flags', (parent, name, command) => {
  const isNamedIn = (page: string) =>
    read(page).includes(`tidemark ${parent}`) &&
    new RegExp(`(?:${parent} |\`)${name}[\` \n]`).test(read(page))
  const naming = pages.filter(isNamedIn)
  expect(naming).not.toEqual([])
  expect(missingFrom(flagsOf(command), ...naming)).toEqual([])
})

function keysOf({ def }): string[] {
  if (def.shape) return Object.entries(def.shape).flatMap(([key, inner]) => [key, ...keysOf(inner)])
  const inner = def.getter?.() ?? def.innerType ?? def.valueType ?? def.element
  return inner ? keysOf(inner) : []
}

// The keys of config.json are checked beside their schema.
test("the manual names every key of the advisor's config", () => {
  expect(keysOf(advisorSchema)).toEqual(expect.arrayContaining(['adjustment', 'pass_session_state']))
  expect(missingFrom(keysOf(advisorSchema), ...pages)).toEqual([])
})

test('the README lists every page of the manual', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
})

const withoutBlocks = (path: string) => read(path).replace(/^```.*?^```/gms, '')

/** As GitHub makes them. */
const anchorsOf = (path: string) =>
  Array.from(withoutBlocks(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  )

test('every relative link and anchor leads somewhere', () => {
  const links = ['README.md', ...pages].flatMap((page) =>
    Array.from(
      withoutBlocks(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
      ([link, file, anchor]) => ({
        where: `${page}: ${link}`,
        path: file === '' ? page : join(dirname(page), file),
        anchor,
      }),
    ),
  )
  const dead = links.filter(
    ({ path, anchor }) =>
      !existsSync(join(ROOT, path)) || (anchor !== '' && !anchorsOf(path).includes(anchor)),
  )
  expect(links.length).toBeGreaterThan(pages.length)
  expect(dead.map(({ where }) => where)).toEqual([])
})
