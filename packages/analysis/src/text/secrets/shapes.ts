/** Secrets known by their own shape, wherever they stand, in formats that secretlint lacks or cuts short. */
import { findByPattern, type Span } from './span.ts'
import { isStandIn } from './values.ts'

// A private key's end may be cut off, and its line breaks may be escaped or turned into spaces.
const BREAK = String.raw`(?:\s|\\{1,2}[rn])`
const BASE64 = String.raw`[A-Za-z\d+/=]`
const KEY_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,80}(?=[\n\\])`
// A short line belongs to the key only where it is the last; otherwise it is the next word of prose.
const KEY_LINE = `${BASE64}{16}${BASE64}*|${BASE64}{1,15}(?:(?<==)|(?=${BREAK}{0,40}(?:-----END|$)))`
const PRIVATE_KEY = new RegExp(
  `-----BEGIN ?[A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----(?:${BREAK}|${KEY_HEADER}){0,40}` +
    `(${BASE64}{16}${BASE64}*(?:${BREAK}{1,40}(?:${KEY_LINE})){0,1000})`,
  'g',
)

/** A JSON Web Token's header and claims are both JSON objects. Avoid `{n,}`, which overflows V8's stack on a long run. */
const JWT = /(?<![\w-])(eyJ[\w-]{8,20000}\.eyJ[\w-]{8,20000}(?:\.[\w-]*)?)/g
const AWS_KEY_ID = /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/g
const PREFIXED_KEY = /(?<![\w-])((?:sk-|xai-|pypi-|whsec_|AIza|GOCSPX-|ya29\.)[\w-]{24,20000})/g
const HINT = /PRIVATE KEY|\.eyJ|A[KS]IA|AIza|[_.-](?<=(?:sk|xai|pypi|whsec|GOCSPX|ya29).)[\w-]{24}/

/** A branch or a class may begin like a key, but goes on in short words. */
const isKey = (value: string): boolean => !isStandIn(value) && /[A-Za-z\d]{16}|[A-Z].{0,20}\d/.test(value)

export function findShapedSecrets(text: string): Span[] {
  if (!HINT.test(text)) return []
  return [
    ...[PRIVATE_KEY, JWT, AWS_KEY_ID].flatMap((pattern) => findByPattern(text, pattern, () => true)),
    ...findByPattern(text, PREFIXED_KEY, isKey),
  ]
}
