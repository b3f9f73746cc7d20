/** Tidemark's entries under `hooks` in a settings file, in the shape that several clients share. */
import { asArray, asObject } from '@tidemark/transcripts/json'
import type { JSONPath } from 'jsonc-parser'
import { isOwnCommand } from './hook-copy.ts'
import type { JsonFile } from './json-edit.ts'

/** The groups of handlers for each of the client's events. A handler's `command` is filled in. */
export type HookEntries = Record<string, { hooks: object[] }[]>

/** `path` is the handler's, or its group's where that holds nothing else. */
export function findOwnHooks(file: JsonFile, event: string): { path: JSONPath; command: string }[] {
  return asArray(file.get(['hooks', event])).flatMap((group, groupIndex) =>
    asArray(asObject(group).hooks).flatMap((handler, index, handlers) => {
      const { command } = asObject(handler)
      const path = ['hooks', event, groupIndex, ...(handlers.length > 1 ? ['hooks', index] : [])]
      return isOwnCommand(command) ? { path, command } : []
    }),
  )
}

/** A null command takes the entries out. One that already has the command stays, wherever the user has moved it. */
export function setHooks(file: JsonFile, entries: HookEntries, command: string | null): void {
  const hooks = file.get(['hooks'])
  const wanted = new Map(command === null ? [] : Object.entries(entries))
  for (const event of new Set([...wanted.keys(), ...Object.keys(asObject(hooks))])) {
    const groups = wanted.get(event) ?? []
    const present = findOwnHooks(file, event)
    if (present.length === groups.length && present.every((hook) => hook.command === command)) continue
    for (const { path } of present.toReversed()) file.remove(path)
    for (const group of groups)
      file.add(['hooks', event], null, {
        ...group,
        hooks: group.hooks.map((handler) => ({ ...handler, command })),
      })
  }
}
