import { lintSource } from '@secretlint/core'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { Span } from './span.ts'

const UNUSED_RULES = [
  // It would let a comment in a transcript switch masking off.
  'filter-comments',
  // These report more than the secret (a whole URL and the quote after it) or the wrong range, or only
  // read key files. The patterns in this folder find the same secrets.
  'aws',
  'basicauth',
  'database-connection-string',
  'gcp',
  'privatekey',
].map((name) => `@secretlint/secretlint-rule-${name}`)

const config = {
  rules: rules
    .filter((rule) => !UNUSED_RULES.includes(rule.meta.id))
    .map((rule) => ({ id: rule.meta.id, rule })),
}

/** Some rules stop at a hyphen inside the token. */
const REST_OF_TOKEN = /^[\w-]*/

export async function lint(text: string): Promise<Span[]> {
  // Lengths are kept. A leading BOM would shift every range, and the `n` of `\n` would hide the token after it.
  const content = text.replace(/\\[nrt]|\uFEFF/g, (found) => ' '.repeat(found.length))
  const { messages } = await lintSource({
    source: { content, filePath: 'text', contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  })
  return messages.map(({ range: [start, end] }) => [
    start,
    end + (REST_OF_TOKEN.exec(content.slice(end, end + 128))?.[0].length ?? 0),
  ])
}
