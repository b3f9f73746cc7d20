/** Secrets known by their own shape or their place in a request, which secretlint misses. */
import type { Span } from './span.ts'
import { isStandIn, looksGenerated } from './values.ts'

type Shape = {
  /** Ends with the secret, as its only capturing group. Avoid `{n,}`, which overflows V8's stack on a long run. */
  pattern: RegExp
  isSecret: (value: string) => boolean
}

const always = (): boolean => true
const isFilledIn = (value: string): boolean =>
  !isStandIn(value) && !/^(?:pass|password|x-oauth-basic)$/i.test(value)

const PASSWORD_IS = String.raw`pass(?:word|phrase)(?: (?:for|of|to)(?: \S{1,60}){1,3}?)? is:?\s{1,4}`
const TERM_OR_PATH =
  /^(?:(?:base|sha|md|utf|iso|aes|argon|pbkdf)-?\d|2fa|\d+\+?-(?:char|digit|byte|bit))|\/\w+\.[a-z]{1,4}$/i

/** In a sentence, only a digit tells a password from "wrong" or "required". */
const isSpokenPassword = (value: string): boolean =>
  /\d/.test(value) && !isStandIn(value) && !TERM_OR_PATH.test(value)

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

const SHAPES: Shape[] = [
  { pattern: /\bBearer[ \t]{1,8}([\w.~+/|-]+=*)/gi, isSecret: looksGenerated },
  {
    pattern:
      /Authorization[\\"' ]{0,3}[:=,][\\"' ]{0,4}(?:(?:Basic|Bearer|Token) )?([\w.~+/|-]{8,20000}=*)/gi,
    isSecret: (value) => looksGenerated(value) || (/[\d=]/.test(value) && !isStandIn(value)),
  },
  // The password in a URL, and a token in place of the user.
  { pattern: /:\/\/[^\s:/@"'`]{0,256}:([^\s/"'`]{1,256})(?=@[\w[$])/g, isSecret: isFilledIn },
  { pattern: /:\/\/([\w-]{20,256})(?=(?::x-oauth-basic)?@)/g, isSecret: looksGenerated },
  {
    pattern: /\bcurl\b[^\n]{0,300}? (?:-u|--user) ["']?[\w.@-]{1,64}:([^\s"'`;&|)]+)/g,
    isSecret: isFilledIn,
  },
  // The MySQL clients take a password only with no space after `-p`; others take it with one.
  {
    pattern: /\b(?:mysql|mariadb)[\w-]{0,10} (?:[^\n;&|]{0,300}? )?-p["']?([^\s"'`;&|)]+)/g,
    isSecret: isFilledIn,
  },
  {
    pattern:
      /\b(?:(?:sshpass|(?:docker|podman) login(?: [^\n;&|]{0,200}?)?) -p|redis-cli(?: [^\n;&|]{0,200}?)? -a) ["']?([^\s"'`;&|)]+)/g,
    isSecret: isFilledIn,
  },
  ...[
    String.raw`\\?["'\x60]([^\n"'\x60\\]{4,128})(?=\\?["'\x60])`,
    String.raw`(?:\\?["'\x60]|\*\*)?([^\s"\x60<>\\]{3,20000}[^\s"'\x60<>\\*.,;:)])`,
  ].map((value) => ({ pattern: new RegExp(PASSWORD_IS + value, 'gi'), isSecret: isSpokenPassword })),
  // A JSON Web Token: the header and the claims are both JSON objects.
  { pattern: /(?<![\w-])(eyJ[\w-]{8,20000}\.eyJ[\w-]{8,20000}(?:\.[\w-]*)?)/g, isSecret: always },
  { pattern: PRIVATE_KEY, isSecret: always },
  { pattern: /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/g, isSecret: isFilledIn },
  // Keys of model providers and others, in formats that secretlint lacks or cut short.
  {
    pattern: /(?<![\w-])((?:sk-|xai-|pypi-|whsec_|AIza|GOCSPX-|ya29\.)[\w-]{24,20000})/g,
    isSecret: looksGenerated,
  },
]

/** Every shape holds one of these. */
export const SHAPE_HINTS = [
  /bearer[ \t]|authorization|pass(?:word|phrase) (?:is|for|of|to)\b/i,
  / -(?:p\S|[pa] \S)(?<=(?:mysql|mariadb|sshpass|login|redis-cli)[^\n]{0,320})/,
  /PRIVATE KEY|A[KS]IA\w{16}|AIza[\w-]{24}|\.eyJ[\w-]{8}/,
  /:\/\/[^\s/]{1,513}@|-u(?:ser)? \S{1,66}:|[_.-](?<=(?:sk|xai|pypi|whsec|GOCSPX|ya29).)[\w-]{24}/,
]

export function findShapedSecrets(text: string): Span[] {
  const spans: Span[] = []
  for (const { pattern, isSecret } of SHAPES) {
    for (const { 0: whole, 1: value = '', index } of text.matchAll(pattern)) {
      const end = index + whole.length
      if (isSecret(value)) spans.push([end - value.length, end])
    }
  }
  return spans
}
