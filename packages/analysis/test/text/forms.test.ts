import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { maskSecrets, mayHoldSecret } from '../../src/text/secrets/mask.ts'

/** One form a line. `⏎` is a line break and `§` the secret. */
const readForms = (name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.replaceAll('⏎', '\n'))

/** Each form is headed by the kind of value that can stand in it. */
const SECRET_FORMS = readForms('secret-forms.txt').map((line) => line.split(/(?<=^\w+)\t/))
const READABLE_FORMS = readForms('readable-forms.txt')
const VALUES = {
  word: ['velvetmarmot', 'Heron.Lake42', 'Tu7!lipGarden91', 'hunter22', 's3cr3t_P@ss'],
  quoted: ['velvetmarmot', 'correct horse battery 9', 'Tu7&lip;Garden#91', 'Pa$$w0rd!'],
  token: [
    'abc123def456',
    'supersecretjwtkey123',
    'Zk3v9QpL2mXw8RtY5nBc',
    '3f2b8c1e-9a4d-4e7b-b1c2-7d5e6f8a9b0c',
  ],
  address: ['velvetmarmot', 'Vr8/qLm2+xPa', 'p@ss#w0rd9', 'Qx7%40lmn'],
  random: ['Zk3v9QpL2mXw8RtY5nBc', '9f8e7d6c5b4a392817069f8e7d6c5b4a'],
  noun: ['tulipgarden', 'elephant', 'qwerty'],
  seed: [
    'zoo '.repeat(11).concat('wrong'),
    'legal winner tulip year wave sausage worth useful legal winner tulip yellow',
  ],
  spoken: ['Heron.Lake42', 'Tu7!lipGarden91', 'hunter22'],
}

const mask = async (text) => (mayHoldSecret(text) ? maskSecrets(text) : text)
const fill = (form, value) => form.replace('§', () => value)
const piecesOf = (value) =>
  Array.from({ length: value.length - 3 }, (_, index) => value.slice(index, index + 4))

test.each(SECRET_FORMS)('no piece of a %s value is left in %j', async (kind, form) => {
  for (const value of VALUES[kind]) {
    const text = fill(form, value)
    for (const written of [text, `Try this:\n\n${text}\n\nThanks.`.replaceAll('\n', '\r\n')]) {
      const masked = await mask(written)
      expect(
        piecesOf(value).filter((piece) => masked.includes(piece) && !form.includes(piece)),
        masked,
      ).toEqual([])
    }
  }
})

test.each(READABLE_FORMS)('leaves %j alone', async (text) => {
  expect(await maskSecrets(text)).toBe(text)
})

test.each([
  ['DB_PASSWORD=§ npm start', 'Tu7&lipGarden91'],
  ['DB_PASSWORD=§&&npm start', 'Tu7&lipGarden91'],
  ['Server=db;Password=§;User Id=sa', 'Heron;Lake42'],
  ['postgres://app:§@db/main?owner=ann@example.org', 'Vr8/qLm2+xPa'],
  ['https://x-access-token:§@git.example.org/a', 'abc123def456'],
  ['password: §\nuser: ann', 'correct horse battery'],
  ['password: §\nuser: ann', 'blue_whale_river'],
  ['{"password": "§"}', 'the quick brown fox'],
  ['Never use API_KEY=§, and keep it out of git.', '+bPkPyOB0HFZtkK/Zb6='],
  ['Cookie: theme=dark; sid=§; Path=/', 'abc123def456'],
])('only the secret goes from %j', async (form, value) => {
  expect(await mask(fill(form, value))).toBe(fill(form, '[masked]'))
})

test('the rest of a secret that was masked in part is masked', async () => {
  expect(await mask('DB_PASSWORD=[masked]&lipGarden91 npm start')).toBe('DB_PASSWORD=[masked] npm start')
})

test.each(['API_KEY=', 'mysql -p', 'Authorization: Bearer '])(
  'a very long value after %j is masked to its end',
  async (start) => {
    expect(await mask(`${start}${'a1.'.repeat(100_000)}z next`)).toBe(`${start}[masked] next`)
  },
)

test('forms that are cut and run together settle, and the filter agrees', async () => {
  const whole = fc.constantFrom(
    ...SECRET_FORMS.map(([kind, form]) => fill(form, VALUES[kind][1])),
    ...READABLE_FORMS,
  )
  const piece = fc.tuple(whole, fc.nat(12), fc.nat(60), fc.constantFrom('', ' ', '\n', '"', '[masked]'))
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { minLength: 2, maxLength: 6 }), async (pieces) => {
      const text = pieces
        .map(([form, from, length, joint]) => form.slice(from, from + length) + joint)
        .join('')
      const masked = await maskSecrets(`Keep. ${text}`)
      expect(masked).toMatch(/^Keep\. /)
      expect(await mask(`Keep. ${text}`)).toBe(masked)
      expect(await maskSecrets(masked)).toBe(masked)
    }),
    { seed: 1, numRuns: 3000 },
  )
})
