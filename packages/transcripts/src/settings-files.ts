/** A client's own settings, which come in layers: of two that set a key, the later wins. */
import { readFileSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { parse as parseJsonc } from 'jsonc-parser'
import { asObject, type JsonObject } from './json.ts'
import type { ClientSetting, Environment } from './reader.ts'

/** `path` is null for the environment. */
export type Layer = { path: string | null; values: JsonObject }

export function readLayer(path: string, parse: (text: string) => unknown = parseJsonc): Layer {
  try {
    const values = statSync(path).isFile() ? parse(new TextDecoder().decode(readFileSync(path))) : null
    return { path, values: asObject(values) }
  } catch {
    // Most of these files do not exist, and one that cannot be read does not apply to the client either.
    return { path, values: {} }
  }
}

/** The folder comes from a transcript, so a network share is not followed. */
export function pathsInProject(cwd: string | null, ...names: string[]): string[] {
  const isLocal = cwd !== null && isAbsolute(cwd) && !/^[\\/]{2}/.test(cwd)
  return isLocal ? names.map((name) => join(cwd, name)) : []
}

export function findSetting(layers: Layer[], ...key: string[]): ClientSetting | null {
  const found = layers.map(({ path, values }) => ({
    key: key.join('.'),
    value: key.reduce<unknown>((parent, name) => asObject(parent)[name], values),
    path,
  }))
  return found.findLast(({ value }) => value !== undefined) ?? null
}

/** How to tell the user of a file in a folder that a variable can move, without naming a folder of theirs. */
export function nameFile(
  { variables }: Environment,
  variable: string,
  usualFolder: string,
  name: string,
): string {
  return `${variables[variable] ? `$${variable}` : usualFolder}/${name}`
}

/** A share as a person would write it. */
export const toShare = (tokens: number, windowTokens: number): number =>
  Number((tokens / windowTokens).toFixed(3))

/** Null unless the value is a number from `least` to `most`. */
export function numberOf(setting: ClientSetting | null, least: number, most = Infinity): number | null {
  const value = setting?.value
  return typeof value === 'number' && value >= least && value <= most ? value : null
}
