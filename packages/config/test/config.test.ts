import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { TIER_BREAKPOINTS_TOKENS } from '../../analysis/src/sessions/price-tiers.ts'
import { ConfigError, loadConfig } from '../src/load.ts'
import { configPath, defaultDataDir } from '../src/paths.ts'
import { CONFIG_KEYS, LONG_CONTEXT_THRESHOLDS_TOKENS } from '../src/schema.ts'

const dataDir = mkdtempSync(join(tmpdir(), 'tidemark cönfig-'))
const path = configPath(dataDir)
afterAll(() => rmSync(dataDir, { recursive: true }))

const DEFAULTS = {
  sources: [],
  prices: {},
  projects: {},
  commands: { verify: [], commit: [], ship: [] },
  sync: { exclude: [] },
  warnings: [],
}

function load(text) {
  writeFileSync(path, text)
  return loadConfig(path)
}

async function refusal(loading) {
  const error = await loading.catch((thrown) => thrown)
  expect(error).toBeInstanceOf(ConfigError)
  return error.message
}

test('the config is config.json in a data folder named for the product', () => {
  expect(path).toBe(join(dataDir, 'config.json'))
  expect(['tidemark', 'Data']).toContain(basename(defaultDataDir()))
})

describe('reading', () => {
  test('a missing file gives the defaults', async () => {
    expect(await loadConfig(join(dataDir, 'absent', 'config.json'))).toEqual(DEFAULTS)
  })

  test.each(['', '\uFEFF', ' \r\n', '// nothing yet', '{}'])('%j gives the defaults', async (text) => {
    expect(await load(text)).toEqual(DEFAULTS)
  })

  test('a BOM, CRLF, comments and trailing commas change nothing', async () => {
    const config = await load(
      '\uFEFF{\r\n  // mine\r\n  "commands": { "verify": [" bin/check ",], /* all */ },\r\n}',
    )
    expect(config).toEqual({ ...DEFAULTS, commands: { verify: ['bin/check'], commit: [], ship: [] } })
  })

  test('sources become absolute, each once', async () => {
    const { sources } = await load(
      JSON.stringify({ sources: ['~', '~/work', 'copies/', './copies', '~ann', tmpdir()] }),
    )
    expect(sources).toEqual([
      homedir(),
      join(homedir(), 'work'),
      join(dataDir, 'copies'),
      join(dataDir, '~ann'),
      tmpdir(),
    ])
  })

  test('prices and aliases are kept as written', async () => {
    const longContext = { aboveTokens: 200_000, input: 6, output: 22.5 }
    const prices = { 'a.b': { input: 0, output: 15, cacheRead: 1, fastMultiplier: 2, longContext }, c: 'a.b' }
    expect(await load(JSON.stringify({ prices }))).toEqual({ ...DEFAULTS, prices })
  })

  test('unknown keys are ignored with a warning', async () => {
    const config = await load(
      '{ "source": [], "prices": { "a.b": { "input": 1, "output": 2, "cacheread": 0 } } }',
    )
    expect(config.prices).toEqual({ 'a.b': { input: 1, output: 2 } })
    expect(config.warnings).toEqual([
      `${path}: source is not a setting, and is ignored. The keys here are sources, prices, projects, commands, sync, advisor.`,
      expect.stringMatching(/prices\["a\.b"\]\.cacheread is not a setting.*cacheRead/),
    ])
  })

  test('a key given twice is warned of, since only the last counts', async () => {
    const config = await load('{ "commands": { "ship": ["a"] }, "commands": { "verify": ["b"] } }')
    expect(config.commands).toEqual({ verify: ['b'], commit: [], ship: [] })
    expect(config.warnings).toEqual([`${path}: commands is given more than once, and only the last counts.`])
  })
})

describe('refusing', () => {
  test.each([
    ['{\r\n  "sources": []\r\n  "prices": {}\r\n}', ':3:3: this is not valid JSON. Add the missing comma'],
    ['{ "sources": ["C:\\Users"] }', ':1:15: this is not valid JSON. Write each backslash twice'],
    ['{ sources: [] }', 'double quotes'],
    ['{ "sources": [', 'Add the missing ]'],
    [Buffer.from('\uFEFF{}', 'utf16le'), 'save the file as UTF-8'],
    ['[]', ':1:1: the config must be an object'],
    ['{\n"sources": "~/a" }', ':2:12: sources must be a list of paths'],
    ['{ "commands": { "ship": ["a", " "] } }', 'commands.ship[1] must be the start of a command'],
    ['{ "prices": { "m": 3 } }', 'prices.m must be a price, such as'],
    [
      '{ "prices": { "m": { "input": 3 } } }',
      ':1:20: prices.m.output is missing. It must be a number of US dollars',
    ],
    ['{ "prices": { "m": { "input": -3, "output": 1 } } }', 'prices.m.input must be a number of US dollars'],
    [
      '{ "prices": { "m": { "input": "$3", "output": 1 } } }',
      'prices.m.input must be a number of US dollars',
    ],
    [
      '{ "prices": { "m": { "input": 1e999, "output": 1 } } }',
      'prices.m.input must be a number of US dollars',
    ],
    [
      '{ "prices": { "m": { "input": 1, "output": 1, "longContext": { "aboveTokens": 5, "input": 2, "output": 2 } } } }',
      'prices.m.longContext.aboveTokens must be one of 32000, 100000, 128000, 200000',
    ],
  ])('%s', async (text, expected) => {
    const message = await refusal(load(text))
    expect(message).toContain(path)
    expect(message).toContain(expected)
  })

  test('a file past the limits of size or nesting', async () => {
    expect(await refusal(load(' '.repeat(1_000_001)))).toContain('over the limit of 1 MB')
    expect(await refusal(load('['.repeat(500_000)))).toContain('nested over 32 levels')
  })

  test('a folder in place of the file', async () => {
    mkdirSync(join(dataDir, 'folder'))
    expect(await refusal(loadConfig(join(dataDir, 'folder')))).toContain('is not a file')
  })

  test('any text gives a config or a ConfigError', async () => {
    const piece = fc.constantFrom(
      ...'{ } [ ] : , "prices" "sources" "__proto__" "input" 1 null " /* \\'.split(' '),
    )
    const json = fc
      .dictionary(fc.constantFrom('sources', 'prices', 'commands'), fc.jsonValue())
      .map(JSON.stringify)
    const texts = fc.oneof(
      json,
      fc.array(piece).map((pieces) => pieces.join('')),
    )
    await fc.assert(
      fc.asyncProperty(texts, (text) =>
        load(text).then(
          () => true,
          (error) => error instanceof ConfigError,
        ),
      ),
      { seed: 1, numRuns: 500 },
    )
  })
})

test('the thresholds on offer are those at which the index splits its sums', () => {
  expect(LONG_CONTEXT_THRESHOLDS_TOKENS).toEqual(TIER_BREAKPOINTS_TOKENS)
})

describe('docs/config.md', () => {
  const page = readFileSync(join(import.meta.dirname, '../../../docs/config.md'), 'utf8')

  test.each(CONFIG_KEYS)('covers %s', (key) => {
    expect(page).toContain(`\`${key}\``)
  })

  test('has an example that loads cleanly', async () => {
    const config = await load(/```jsonc\n(.*?)```/s.exec(page)[1])
    expect(config.warnings).toEqual([])
    expect(config.commands.verify).toContain('bin/check')
  })
})
