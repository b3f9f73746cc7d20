import { lintSource } from '@secretlint/core'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { maskSecrets, mayHoldSecret } from '../../src/text/secrets/mask.ts'
import { base64url, HEX, keyBody, keyLine, random, SAMPLES_BY_RULE } from './samples.ts'

/** As the indexer calls it. */
const mask = async (text) => (mayHoldSecret(text) ? maskSecrets(text) : text)
const githubToken = () => `ghp_${random(36)}`

describe("secretlint's preset", () => {
  const scanners = rules.filter((rule) => !rule.meta.id.endsWith('filter-comments'))

  test.each(scanners.map((rule) => [rule.meta.id.replace('@secretlint/secretlint-rule-', ''), rule]))(
    'whatever the %s rule reports passes the filter and is masked',
    async (name, rule) => {
      expect(SAMPLES_BY_RULE[name]?.length).toBeGreaterThan(0)
      for (const { text, secret, ext, filePath = 'sample' } of SAMPLES_BY_RULE[name]) {
        const { messages } = await lintSource({
          source: { content: text, filePath, ext, contentType: 'text' },
          options: { config: { rules: [{ id: rule.meta.id, rule }] } },
        })
        expect(messages, `the rule does not report ${text}`).not.toEqual([])
        expect(await mask(text)).toBe(text.replace(secret, '[masked]'))
      }
    },
  )

  test('a comment does not switch masking off', async () => {
    expect(await mask(`// secretlint-disable\n${githubToken()}`)).toBe('// secretlint-disable\n[masked]')
  })

  test.each(['\uFEFF', '😀 ', 'line\\n', '\r\n'])('a token after %j is masked exactly', async (before) => {
    expect(await mask(`${before}${githubToken()}.`)).toBe(`${before}[masked].`)
  })

  test('tokens are found wherever they fall in a long text', async () => {
    const gaps = fc.array(
      fc.oneof(fc.integer({ min: 15_900, max: 16_050 }), fc.integer({ min: 1, max: 40_000 })),
    )
    await fc.assert(
      fc.asyncProperty(gaps, async (sizes) => {
        const text = sizes.map((size) => ' '.repeat(size) + githubToken()).join('')
        expect(await mask(text)).toBe(sizes.map((size) => `${' '.repeat(size)}[masked]`).join(''))
      }),
      { seed: 1, numRuns: 30 },
    )
  })
})

describe('what secretlint misses', () => {
  const jwt = `${base64url({ alg: 'HS256' })}.${base64url({ sub: '12345' })}.${random(43)}`

  test.each([
    ['export API_KEY=§ && npm start', random(32)],
    ['MAPS_KEY="§"', random(24)],
    ['SECRET_KEY_BASE=§', random(64, HEX)],
    ['{"client_secret": "§"}', random(30)],
    ['{\\"apiKey\\":\\"§\\"}', random(30)],
    ["os.environ['TOKEN'] = '§'", random(30)],
    ['x-api-key: §\r\n', '3f2b8c1e-9a4d-4e7b-b1c2-7d5e6f8a9b0c'],
    ['https://api.invalid/v1?access_token=§&page=2', random(30)],
    ['https://api.invalid/v1?page=2&key=§', `AIza${random(35)}`],
    ['deploy --token § --prod', random(24)],
    ['PGPASSWORD=§ psql', 'winter'],
    ['DB_PASS=§', 'tr0ub4dor!'],
    ['password: §', 'hunter22'],
    ["password = '§'", 'correct-horse'],
    ['mysql --password=§ main', 'winter'],
    ['mysql -u root -p§ main', 'winter'],
    ["mysqldump -p'§' main > dump.sql", 'Tr0ub4dor'],
    ['sshpass -p § ssh host', 'winter'],
    ['docker login -u ann -p § registry.invalid', 'winter'],
    ['redis-cli -h cache -a § ping', 'winter'],
    ['Server=db;Password=§;', 'Tr0ub4dor'],
    ['curl -H "Authorization: Bearer §" host', random(40, HEX)],
    ['authorization: Basic §', btoa('ann:winter')],
    ['curl -s -u ann:§ host', 'winter'],
    ['redis://:§@cache:6379', 'winter'],
    ['psql "postgres://app:§@db/main" -c "select 1"', 'p@ss!word'],
    ['My password is §.', 'hunter22'],
    ['the password for the staging db is "§", try again', 'tr0ub4dor!'],
    ['Passphrase is: `§`', 'correct.horse.9'],
    ['The password is "§".', 'correct9 horse battery'],
    ['password is §', "abc123'xyz9"],
    ['password is **§**', 'hunter22'],
    ['{"text": "password is \\"§\\""}', 'hunter22'],
    ['DB_PASSWORD is §', '2024-summer'],
    ['the password is:\n§', '12345'],
    ['the cookie is §.', jwt],
    ['id §', `AKIA${random(16, 'ABCDEFGH234567')}`],
    ['try §', `sk-ant-oat01-${random(95)}`],
    ['try §', `sk-or-v1-${random(64, HEX)}`],
    ['cut short: §', `sk-ant-api03-${random(30)}`],
    [`${keyLine('BEGIN', 'OPENSSH ')}\n§`, `${random(70)}\n${random(70)}\n${random(9)}`],
    [`${keyLine('BEGIN')}\r\n§\r\nand then it failed`, `${random(64)}\r\n${random(30)}`],
    [`${keyLine('BEGIN')} § ${keyLine('END')}`, keyBody().replaceAll('\n', ' ')],
    [
      `${keyLine('BEGIN')}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n§\n${keyLine('END')}`,
      keyBody(),
    ],
  ])('%j', async (template, secret) => {
    expect(await mask(template.replace('§', secret))).toBe(template.replace('§', '[masked]'))
  })

  test('nearly every generated value is recognised', async () => {
    let missedCount = 0
    for (let count = 0; count < 1000; count++) {
      if ((await mask(`token: ${random(24)}`)) !== 'token: [masked]') missedCount++
    }
    expect(missedCount).toBeLessThan(10)
  })
})

test.each([
  `git checkout ${random(40, HEX)}`,
  `CACHE_KEY=${random(40, HEX)}`,
  `{ id: "${random(24)}", token_id: "${random(24)}" }`,
  'const token = await getAccessTokenForUser(id)',
  'const apiKey = process.env.OPENAI_API_KEY',
  'secret = settings.OAUTH2_CLIENT_SECRET_V2',
  'token: this.s3Client.v4.toJSON.id',
  'type Login = { password: string; token: Uint8Array }',
  'password = form.password1',
  'password: hashedPassword,',
  'errors = { password: "Password is required" }',
  'max_tokens: 128000, inputTokens: 123456789012',
  'API_KEY=$API_KEY TOKEN="${GH_TOKEN}" PASSWORD=$(cat file)',
  'API_KEY=your-api-key-here PASSWORD=<password>',
  'PWD=/home/ann/work2 TOKEN_FILE=/run/secrets/a1b2c3d4',
  'mysql -u root -p main && mkdir -pv out',
  'mysql -p$DB_PASSWORD; docker run -p 80:80 mysql',
  'Authorization: Bearer $TOKEN',
  'uses Bearer authentication throughout',
  '<h1>Password is incorrect</h1> password is required\\n2. next',
  'resetting the password for users is src/auth/reset2.ts',
  'The password is required, and the password for admin is incorrect.',
  'the password is base64-encoded; the passphrase is 12-character; its password is $DB_PASS1',
  'PASS: TestOpen2Files (0.01s)',
  'postgres://app:${DB_PASSWORD}@db/main',
  'http://localhost:3000/@scope/name ssh://git@host:22/repo',
  'git switch task-123-add-the-new-settings-page-v2',
  `if (line === '${keyLine('BEGIN')}') return`,
])('leaves %j alone', async (text) => {
  expect(await maskSecrets(text)).toBe(text)
})

test('the filter passes over ordinary prose and commands', () => {
  expect(mayHoldSecret('The key point: count tokens, then run `npm test` and see https://a.invalid/b.')).toBe(
    false,
  )
})

test('the filter never hides a secret, and masking twice changes nothing more', async () => {
  const names =
    'API_KEY|password|password is |--token|Bearer|Authorization|curl -u a|x://a|@b|sk-|ghp_|AIza'.split('|')
  const piece = fc.constantFrom(...names, '=', ':', ':=', '=>', ' ', '"', '\\"', '\n', random(36), random(8))
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8, size: 'max' }), async (pieces) => {
      const text = pieces.join('')
      const masked = await maskSecrets(text)
      expect(await mask(text)).toBe(masked)
      expect(await maskSecrets(masked)).toBe(masked)
    }),
    { seed: 1, numRuns: 5000 },
  )
})

test.each([`${keyLine('BEGIN')}\n`, 'sk-', 'eyJ', 'Authorization: ', 'token='])(
  'a run of megabytes after %j does not cost the rest its masking',
  async (start) => {
    const masked = await mask(`${start}${'a1'.repeat(5_000_000)}\n\n, ${githubToken()}`)
    expect(masked.slice(-10)).toBe(', [masked]')
  },
)
