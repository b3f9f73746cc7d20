import * as z from 'zod/mini'
import { commandsSchema, trimmedText } from './rules.ts'

/** The context sizes at which the index can tell tokens apart. A test holds this to the analysis's own list. */
export const LONG_CONTEXT_THRESHOLDS_TOKENS = [32_000, 100_000, 128_000, 200_000, 256_000, 272_000, 512_000]

// Each message completes the sentence "<key> must be …".
const RATE = 'a number of US dollars per million tokens, zero or more, such as 3.75'
const rate = z.number(RATE).check(z.gte(0, RATE))
const rates = {
  input: rate,
  output: rate,
  cacheRead: z.optional(rate),
  cacheWrite5m: z.optional(rate),
  cacheWrite1h: z.optional(rate),
}

const THRESHOLD = `one of ${LONG_CONTEXT_THRESHOLDS_TOKENS.join(', ')}, the sizes at which the index splits its sums`
const longContext = z.object(
  { aboveTokens: z.literal(LONG_CONTEXT_THRESHOLDS_TOKENS, THRESHOLD), ...rates },
  'an object, such as { "aboveTokens": 200000, "input": 6, "output": 22.5 }',
)

const MULTIPLIER = 'a number above zero, such as 2'
const price = z.object({
  ...rates,
  longContext: z.optional(longContext),
  fastMultiplier: z.optional(z.number(MULTIPLIER).check(z.gt(0, MULTIPLIER))),
})

const PRICE = 'a price, such as { "input": 3, "output": 15 }, or the id of a model that costs the same'
const commands = commandsSchema()

const sync = z.object(
  {
    url: z.optional(trimmedText('a PostgreSQL URL, such as "postgres://db.example.com/tidemark"')),
    machine: z.optional(trimmedText('a name for this machine, such as "laptop"')),
    exclude: z.optional(
      z.array(
        trimmedText('a project, folder or remote, such as "~/private"'),
        'a list of projects, folders and remotes, such as ["~/private"]',
      ),
    ),
  },
  'an object, such as { "url": "postgres://db.example.com/tidemark" }',
)

export const settingsSchema = z.object(
  {
    sources: z.optional(
      z.array(trimmedText('a path, such as "~/.claude-work"'), 'a list of paths, such as ["~/.claude-work"]'),
    ),
    prices: z.optional(
      z.record(
        z.string(),
        z.union([price, trimmedText(PRICE)], PRICE),
        'an object of prices by model id, such as { "my-model": { "input": 3, "output": 15 } }',
      ),
    ),
    projects: z.optional(
      z.record(
        z.string().check(z.regex(/\S/)),
        z.array(
          trimmedText('a folder or a remote, such as "~/shop"'),
          'a list of folders and remotes, such as ["~/shop"]',
        ),
        'an object of lists by name, such as { "shop": ["~/shop", "~/old/shop"] }',
      ),
    ),
    commands: z.optional(commands),
    sync: z.optional(sync),
    // The advisor checks its own block, so that a fault in it stops neither the hook nor any command.
    advisor: z.optional(z.unknown()),
  },
  'an object, such as { "sources": [] }',
)

export type Settings = z.infer<typeof settingsSchema>

/** Stands for any model id in `CONFIG_KEYS`. */
export const ANY_MODEL = '<model>'

const keysUnder = (prefix: string, { shape }: { shape: object }): string[] =>
  Object.keys(shape).map((key) => prefix + key)

/** Every key that a config may hold, as a dotted path. */
export const CONFIG_KEYS = [
  ...keysUnder('', settingsSchema),
  `prices.${ANY_MODEL}`,
  ...keysUnder(`prices.${ANY_MODEL}.`, price),
  ...keysUnder(`prices.${ANY_MODEL}.longContext.`, longContext),
  ...keysUnder('commands.', commands),
  ...keysUnder('sync.', sync),
]
