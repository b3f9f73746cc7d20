/**
 * The rules that config.json and the advisor's block share. Each message completes the sentence "<key> must be …".
 * They are built on demand, so that the hook of a user without settings does not wait for them.
 */
import * as z from 'zod/mini'

type Prefixes = z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>

export const trimmedText = (expected: string): z.ZodMiniString<string> =>
  z.string(expected).check(z.trim(), z.minLength(1, expected))

export function commandsSchema(): z.ZodMiniObject<Record<'verify' | 'commit' | 'ship', Prefixes>> {
  const prefixes = z.optional(
    z.array(
      trimmedText('the start of a command, such as "bin/check"'),
      'a list of commands, such as ["bin/check"]',
    ),
  )
  return z.object(
    { verify: prefixes, commit: prefixes, ship: prefixes },
    'an object, such as { "verify": ["bin/check"] }',
  )
}
