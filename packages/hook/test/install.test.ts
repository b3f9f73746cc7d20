import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import plugin from '../../../plugin/hooks/hooks.json' with { type: 'json' }
import { setStatusLine } from '../src/agents/claude-code/entries.ts'
import { writeCommandLine, writeWords } from '../src/install/command-line.ts'
import { setHooks } from '../src/install/hook-entries.ts'
import { JsonFile } from '../src/install/json-edit.ts'

const COMMAND = 'node /data/tidemark-hook.cjs'

test('a POSIX shell reads back every word as it was', async () => {
  const unit = fc.constantFrom(...`a é'"\\$\`!*~#;&|(){}=\n\t`.split(''))
  const words = await fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 })
  const output = execFileSync('sh', ['-c', `printf '%s\\0' ${writeWords(words, 'darwin')}`], {
    encoding: 'utf8',
  })
  expect(output.split('\0').slice(0, -1)).toEqual(words)
})

test.for([
  [
    'darwin',
    '/opt/homebrew/bin/node',
    '/Users/zoe/Library/Application Support/tidemark/hook.cjs',
    "/opt/homebrew/bin/node '/Users/zoe/Library/Application Support/tidemark/hook.cjs'",
  ],
  ['win32', 'C:\\Program Files\\nodejs\\node.exe', 'C:\\Users\\zoe\\hook.cjs', 'node C:/Users/zoe/hook.cjs'],
  ['win32', 'node.exe', "C:\\Users\\Zoe O'Neil\\hook.cjs", `node "C:/Users/Zoe O'Neil/hook.cjs"`],
  ['win32', 'node.exe', 'C:\\Users\\$zoe\\hook.cjs', "node 'C:/Users/$zoe/hook.cjs'"],
] as const)('the command on %s, with %s and %s', ([platform, node, hook, expected]) => {
  expect(writeCommandLine(node, [hook], platform)).toBe(expected)
})

test('in any layout, an install only adds, and an uninstall gives back every byte', async () => {
  const groups = fc.array(fc.constant({ hooks: [{ type: 'command', command: 'lint' }] }), { maxLength: 2 })
  const hooks = fc.dictionary(fc.constantFrom('Stop', 'PostToolUse', 'Notification'), groups)
  const settings = fc.record(
    { env: fc.jsonValue({ maxDepth: 2 }), hooks, model: fc.string() },
    { requiredKeys: [] },
  )
  const layout = fc.tuple(
    fc.constantFrom('', '\ufeff', '\n'),
    fc.constantFrom('', '\t', '  ', '    '),
    fc.constantFrom('\n', '\r\n', '\n\n', ' \n'),
    fc.boolean(),
  )
  await fc.assert(
    fc.property(settings, layout, (value, [start, indent, lineEnd, isEnded]) => {
      const before =
        start + `${JSON.stringify(value, null, indent)}${isEnded ? '\n' : ''}`.replaceAll('\n', lineEnd)
      const file = new JsonFile(before)
      setHooks(file, plugin.hooks, COMMAND)
      setStatusLine(file, COMMAND)
      const installed = JSON.parse(file.text.trim())
      const { hooks: ownHooks = {}, ...own } = JSON.parse(before.trim())
      expect(installed).toMatchObject({ ...own, statusLine: { command: COMMAND, refreshInterval: 30 } })
      expect(installed.hooks.Stop).toMatchObject([
        ...(ownHooks.Stop ?? []),
        { hooks: [{ command: COMMAND }] },
      ])

      const later = new JsonFile(file.text, file.emptyContainers)
      setStatusLine(later, null)
      setHooks(later, plugin.hooks, null)
      expect(later.text).toBe(before)
    }),
    { seed: 1, numRuns: 200 },
  )
})
