import { packRows, unpackItems, unpackRequests } from '@tidemark/store/sightings'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 })
const optional = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined })
const record = (fields) => fc.record(fields, { noNullPrototype: true })
const count = fc.oneof(fc.constant(0), fc.nat())
const text = fc.oneof(fc.constantFrom('', 'main', '__proto__', '\ud800'), fc.string({ unit: 'binary' }))
const hash = fc.integer({ min: 0, max: 2 ** 52 })
const row = {
  seq: count,
  lane: text,
  atMs: maybe(fc.integer({ min: 1, max: 4e12 })),
  locator: text,
  isGone: fc.boolean(),
}
const usage = record({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
  cacheWrite1hTokens: count,
})
const request = record({
  ...row,
  requestKey: text,
  otherKeys: optional(fc.array(text, { minLength: 1, maxLength: 2 })),
  isKeyReusable: fc.boolean(),
  isRelayed: fc.boolean(),
  isFast: fc.boolean(),
  priceOption: maybe(fc.constant('flex')),
  cacheMissReason: maybe(text),
  effort: maybe(text),
  cwd: maybe(text),
  gitBranch: maybe(text),
  clientVersion: maybe(text),
  isOutputFinal: fc.boolean(),
  purpose: fc.constantFrom('ordinary', 'side'),
  model: maybe(text),
  usage: maybe(usage),
  contextTokens: maybe(count),
  outputChars: count,
  metering: maybe(fc.constant('run-total')),
  lateByItemCount: maybe(fc.integer({ min: 1 })),
  extraCharges: fc.array(record({ model: maybe(text), isFast: fc.boolean(), usage, contextTokens: count }), {
    maxLength: 1,
  }),
})
const item = record({
  ...row,
  recordKey: hash,
  ownKey: optional(hash),
  firstKey: optional(fc.oneof(hash, text)),
  callKey: maybe(hash),
  contentHash: maybe(hash),
  part: count,
  kind: fc.constantFrom('prompt', 'result'),
  chars: count,
  text: maybe(text),
  name: maybe(text),
  tool: maybe(fc.constant('shell')),
  status: maybe(fc.constant('ok')),
  path: maybe(text),
  detail: maybe(record({ exitCode: count })),
})

test('requests and items come back from their packed form as they went in', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array<never>(request as never),
      fc.array<never>(item as never),
      async (requests, items) => {
        const packed = structuredClone(packRows({ requests, rounds: [], items }))
        expect(unpackRequests(packed, 0)).toEqual(requests)
        expect(unpackItems(packed, 0)).toEqual(items)
      },
    ),
    { seed: 1 },
  )
})
