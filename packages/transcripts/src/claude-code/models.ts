/** The client's names for models, and the windows that it gives them (`claude -p /context --model M` on 2.1.358). */

/** `large` has 1M tokens, `standard` 200k, and `either` has 1M only when asked for with `[1m]`. */
export type WindowKind = 'large' | 'standard' | 'either'

const KINDS: [WindowKind, RegExp][] = [
  ['large', /^claude-(?:opus-4-[78]|(?:opus|sonnet)-5(?:-[56])?|haiku-5-5|(?:fable|mythos)-5(?:-[12])?)$/],
  ['standard', /^claude-(?:3-|haiku-4-5$|opus-4(?:-[015])?$)/],
  ['either', /^claude-(?:opus-4-6|sonnet-4(?:-[056])?)$/],
]

const ALIASES = new Map([
  ['opus', 'claude-opus-5-6'],
  ['sonnet', 'claude-sonnet-5-6'],
  ['haiku', 'claude-haiku-5-5'],
  ['fable', 'claude-fable-5-2'],
])

/** One name for a model's alias and its dated, `[1m]`, Bedrock and Vertex spellings. */
export function canonicalModel(model: string): string {
  const name = model.toLowerCase().replace(/\[1m\]$/, '')
  return ALIASES.get(name) ?? /claude-(?:3-[\d-]{0,2})?[a-z]+(?:-\d{1,2}(?![\da-z]))*/.exec(name)?.[0] ?? name
}

/** Null for a model that is not known here. */
export function windowKindOf(model: string | null): WindowKind | null {
  const name = canonicalModel(model ?? '')
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? null
}
