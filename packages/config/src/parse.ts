import { findNodeAtLocation, getNodeValue, type JSONPath, type Node } from 'jsonc-parser'
import type { core } from 'zod/mini'
import { ConfigError } from './error.ts'
import { ANY_MODEL, CONFIG_KEYS, type Settings, settingsSchema } from './schema.ts'
import { parseSyntax, placeOf } from './syntax.ts'

type Problem = { keyPath: JSONPath; expected: string }

export function parseSettings(text: string, path: string): { settings: Settings; warnings: string[] } {
  const tree = parseSyntax(text, path)
  if (!tree) return { settings: {}, warnings: [] }

  const result = settingsSchema.safeParse(getNodeValue(tree))
  if (result.success) {
    return { settings: result.data, warnings: ignoredKeys(tree, [], '').map((line) => `${path}: ${line}`) }
  }
  const [{ keyPath, expected } = { keyPath: [], expected: 'valid' }] = problemsOf(result.error.issues, [])
  const node = findNodeAtLocation(tree, keyPath)
  const { offset } = node ?? findNodeAtLocation(tree, keyPath.slice(0, -1)) ?? tree
  const verdict = node ? 'must be' : 'is missing. It must be'
  throw new ConfigError(`${placeOf(text, path, offset)}: ${describeKey(keyPath)} ${verdict} ${expected}.`)
}

/** Where a value could take two forms, reports on the form that the user was writing. */
function problemsOf(issues: core.$ZodIssue[], parentPath: JSONPath): Problem[] {
  return issues.flatMap((issue) => {
    const keyPath = [...parentPath, ...issue.path.filter((key) => typeof key !== 'symbol')]
    const inner =
      issue.code === 'invalid_union' ? issue.errors.flat().filter(({ path }) => path.length > 0) : []
    return inner.length > 0 ? problemsOf(inner, keyPath) : [{ keyPath, expected: issue.message }]
  })
}

function ignoredKeys(node: Node, keyPath: JSONPath, prefix: string): string[] {
  if (node.type !== 'object' || prefix === 'advisor.' || prefix === 'projects.') return []
  const known = CONFIG_KEYS.filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .filter((key) => !key.includes('.'))
  const seen = new Set<string>()
  return (node.children ?? []).flatMap(({ children: [keyNode, valueNode] = [] }) => {
    const key = String(keyNode?.value)
    if (seen.has(key))
      return `${describeKey([...keyPath, key])} is given more than once, and only the last counts.`
    seen.add(key)
    const knownKey = known.find((name) => name === key || name === ANY_MODEL)
    if (knownKey && valueNode) return ignoredKeys(valueNode, [...keyPath, key], `${prefix}${knownKey}.`)
    return `${describeKey([...keyPath, key])} is not a setting, and is ignored. The keys here are ${known.join(', ')}.`
  })
}

/** Such as `prices["gpt-5.5"].input` or `sources[2]`. */
function describeKey(keyPath: JSONPath): string {
  const steps = keyPath.map((key) =>
    typeof key === 'string' && /^[a-z]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  )
  return steps.join('').replace(/^\./, '') || 'the config'
}
