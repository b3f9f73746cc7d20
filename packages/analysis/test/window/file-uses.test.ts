import { expect, test } from 'vitest'
import type { LaneItem } from '../../src/sessions/session.ts'
import { listFileUses } from '../../src/window/file-uses.ts'
import { laneOf } from './lanes.ts'

function usesOf(call: Partial<LaneItem>, result: Partial<LaneItem> = {}, cwd = '/app') {
  const lane = laneOf([
    { kind: 'call', callKey: 1, ...call },
    { callKey: 1, status: 'ok', ...result },
  ])
  return listFileUses(lane, cwd).map((use) =>
    use.kind === 'edit'
      ? `edit ${use.path}`
      : `${use.path} ${use.lines ? `${use.lines.first}-${use.lines.last}` : '?'} ×${use.resultShare}`,
  )
}

test.each([
  ['cat src/a.ts', ['/app/src/a.ts 1-Infinity ×1']],
  ['cd src && cat -n "my file.ts"', ['/app/src/my file.ts 1-Infinity ×1']],
  ['cat a b', ['/app/a 1-Infinity ×0.5', '/app/b 1-Infinity ×0.5']],
  ["sed -n '10,20p' a", ['/app/a 10-20 ×1']],
  ["sed -n '10,+5p' a", ['/app/a 10-15 ×1']],
  ["sed -n '10,$p' a", ['/app/a 10-Infinity ×1']],
  ["sed -n '1,5p;9,12p' a", ['/app/a ? ×1']],
  ['head a', ['/app/a 1-10 ×1']],
  ['head -40 a', ['/app/a 1-40 ×1']],
  ['head -n 40 a | tail -n +31', ['/app/a 31-40 ×1']],
  ['head -c 100 a', ['/app/a ? ×1']],
  ['tail -n 40 a', ['/app/a ? ×1']],
  ['tail -n +100 a | head -n 20', ['/app/a 100-119 ×1']],
  ["bash -lc 'nl -ba a | sed -n 5,9p'", ['/app/a 5-9 ×1']],
  ['cat a && npm test', ['/app/a 1-Infinity ×0']],
  ['cat a | grep x', []],
  ['npm test | tail -n 5', []],
  ['cat src/*.ts', []],
  ['echo "$(cat a)"', []],
  ["sed 's/a/b/' a", []],
  ["sed -i 's/a/b/' a", ['edit /app/a']],
  ['cat a > b', ['edit /app/b']],
])('the shell line %s', (text, expected) => {
  expect(usesOf({ tool: 'shell', text })).toEqual(expected)
})

test('a read tool gives the lines that came back, not those asked for', () => {
  const read = (startLine: number, lineCount: number) =>
    usesOf({ tool: 'read', path: 'a' }, { detail: { range: { startLine, lineCount, totalLines: 300 } } })
  expect(read(1, 300)).toEqual(['/app/a 1-Infinity ×1'])
  expect(read(101, 50)).toEqual(['/app/a 101-150 ×1'])
})

test('a Windows path and a relative one name the same file', () => {
  expect(usesOf({ tool: 'edit', path: 'C:\\app\\src\\a.ts' }, {}, 'C:\\app')).toEqual([
    'edit C:/app/src/a.ts',
  ])
  expect(usesOf({ tool: 'edit', path: 'src/a.ts' }, {}, 'C:\\app')).toEqual(['edit C:/app/src/a.ts'])
})

test.each(['error', 'refused', 'cancelled'] as const)('a call that ends as %s reads nothing', (status) => {
  expect(usesOf({ tool: 'read', path: 'a' }, { status })).toEqual([])
  expect(usesOf({ tool: 'shell', text: 'cat a' }, { status })).toEqual([])
})
