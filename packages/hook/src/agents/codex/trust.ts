/** Codex runs a hook only while `config.toml` holds its hash, which Codex writes there once the user agrees. */
import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readConfig } from '@tidemark/transcripts/codex/limits'
import { asObject, asObjects, type JsonObject } from '@tidemark/transcripts/json'
import { readJson } from '../../install/changes.ts'
import { isOwnCommand } from '../../install/hook-copy.ts'

const HANDLER_DEFAULTS = { async: false, timeout: 600 }

const toSnakeCase = (name: string): string => name.replace(/\B[A-Z]/g, '_$&').toLowerCase()

/** Of compact JSON with sorted keys. */
function hashOf(eventName: string, matcher: unknown, ownHandler: JsonObject): string {
  const handler = { ...HANDLER_DEFAULTS, ...ownHandler }
  const keys = ['event_name', 'hooks', 'matcher', ...Object.keys(handler)].sort()
  const json = JSON.stringify({ event_name: eventName, hooks: [handler], matcher }, keys)
  return `sha256:${createHash('sha256').update(json).digest('hex')}`
}

/** Whether each of Tidemark's handlers in the file is trusted as it stands, and switched on. */
export function isTrusted(hooksPath: string): boolean {
  if (!existsSync(hooksPath)) return false
  const home = dirname(hooksPath)
  const states = asObject(asObject(readConfig(join(home, 'config.toml')).values.hooks).state)
  // Codex follows the links in CODEX_HOME.
  const paths = [hooksPath, join(realpathSync(home), 'hooks.json')]
  const groupsByEvent = Object.entries(asObject(readJson(hooksPath, (file) => file.get(['hooks']))))
  return groupsByEvent.every(([event, groups]) =>
    asObjects(groups).every(({ matcher, hooks }, groupIndex) =>
      asObjects(hooks).every((handler, index) => {
        if (!isOwnCommand(handler.command)) return true
        const eventName = toSnakeCase(event)
        return paths
          .map((path) => asObject(states[[path, eventName, groupIndex, index].join(':')]))
          .some(
            (state) => state.enabled !== false && state.trusted_hash === hashOf(eventName, matcher, handler),
          )
      }),
    ),
  )
}
