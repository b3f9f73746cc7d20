import { expect, test } from 'vitest'
import { parseCommandLine } from '../../src/text/shell/parse.ts'
import type { SimpleCommand } from '../../src/text/shell/simple-command.ts'

const parse = (line: string) => parseCommandLine(line) ?? []
const names = (commands: SimpleCommand[]) => commands.map(({ program }) => program).join(' ')

test.each([
  ['a && b', 'a b', 'a b'],
  ['a; b', 'a b', 'b'],
  ['a\r\nb\r\n', 'a b', 'b'],
  ['a || b', 'a b', ''],
  ['a || b && c', 'a b c', 'c'],
  ['a || exit 1; b', 'a exit b', 'a b'],
  ['a | b', 'a b', 'b'],
  ['set -o pipefail; a | b', 'set a b', 'a b'],
  ['(set -o pipefail); a | b', 'set a b', 'b'],
  ['set -e; a; b && c; d', 'set a b c d', 'set a d'],
  ['! a', 'a', ''],
  ['time a', 'a', 'a'],
  ['a &', 'a', ''],
  ['(a && b) && { c; d; }', 'a b c d', 'a b d'],
  ['for x in 1 2; do a; done', 'a', ''],
  ['if a; then b; else c; fi', 'a b c', ''],
  ['f() { a; }', '', ''],
  ['a "$(b)" \'$(c)\'', 'b a', 'a'],
  ['x=$(a) && b', 'a b', 'a b'],
  ["a <<'EOF'\n$(b)\nEOF", 'a', 'a'],
  ['a <<EOF\nc $(b)\nEOF', 'b a', 'a'],
  ['bash -lc "a && b"', 'a b', 'a b'],
  ['bash -o pipefail -c "a | b"', 'a b', 'a b'],
  ['sh <<EOF\na; b\nEOF', 'a b', 'b'],
  ['a && b "unclosed', 'a b', ''],
])('%j runs %j, and its success proves %j', (line, running, proven) => {
  expect(names(parse(line))).toBe(running)
  expect(names(parse(line).filter(({ decidesStatus }) => decidesStatus))).toBe(proven)
})

test.each([
  ['CI=1 timeout -k 5 60 env -u A B=1 sudo -u me /usr/bin/make all', 'make all', '.'],
  ['npx --yes vitest@3 run', 'vitest run', '.'],
  ['uv run --directory api python3 -m pytest -q', 'pytest -q', 'api'],
  ['mise exec node@22 -- bundle exec rspec', 'rspec', '.'],
  ['command -v pytest', 'command -v pytest', '.'],
  ['cd a/b && git -C ../c --no-pager log', 'git log', 'a/c'],
  ['(cd a); ls', 'ls', '.'],
  ['d="/srv/my app"; cd "$d/x" && cat "${d}" $other', 'cat /srv/my app $other', '/srv/my app/x'],
])('%j ends in %j, in %s', (line, invocation, folder) => {
  const last = parse(line).at(-1)
  expect([last?.program, ...(last?.args ?? [])].join(' ')).toBe(invocation)
  expect(last?.folder).toBe(folder)
})

test('records guards, pipes, input and output', () => {
  const [, , c, d] = parse('a; b && c <<< hi 2>err | d >> out')
  expect(names(c?.guards ?? [])).toBe('b')
  expect(c).toMatchObject({ input: 'hi', outputPath: null, runsOnSuccess: true, decidesStatus: false })
  expect(c?.pipedTo).toBe(d)
  expect(d?.outputPath).toBe('out')
})

test.each([
  ['length', `echo ${'a'.repeat(100_000)}`],
  ['steps', 'a;'.repeat(1001)],
  ['nesting', `${'( '.repeat(40)}a${' )'.repeat(40)}`],
  ['nesting, in substitutions', `${'a $('.repeat(5000)}${')'.repeat(5000)}`],
  ['nesting, by recursion', "a='eval $a'; eval $a"],
])('refuses a line past the limit of %s', (_, line) => {
  expect(parseCommandLine(line)).toBeNull()
})
