/** Secrets known by their place in an address or a request's headers. */
import { findByPattern, findMatches, type Span } from './span.ts'
import { canBeSecret, isExpression, isStandIn, namesASecret } from './values.ts'

const isPassword = (value: string): boolean =>
  !isStandIn(value) && !/^(?:pass|password|x-oauth-basic)$/i.test(value)
const isKey = (value: string): boolean => canBeSecret('key', value) && !isExpression(value)
const isIssued = (value: string): boolean => canBeSecret('vague', value) && !namesASecret(value)

const TOKEN = String.raw`([^\s"'\x60\\,;<>(){}[\]]{5,20000}[\w+/]=*)`
const SCHEME = '(?:Basic|Bearer|Token|Api-?Key|Key|Bot|OAuth|SSWS|Negotiate|NTLM|Splunk|DPoP)'
const HEADER = String.raw`Authorization[\\"'\]* ]{0,4}[:=, ][\\"'\x60* ]{0,5}`

const PLACES: [pattern: RegExp, isSecret: (value: string) => boolean][] = [
  [new RegExp(`${HEADER}${SCHEME}\\s{1,8}${TOKEN}`, 'gi'), isKey],
  [
    new RegExp(String.raw`(?:${HEADER}|\bBearer[ \t]{1,8})${TOKEN}`, 'gi'),
    (value) => isIssued(value) && isKey(value) && !value.startsWith('AWS4-'),
  ],
  [/, ?Signature="?([\w+/=%-]{8,2000})/g, isIssued],
  [/::add-mask::([^\s"']{1,2000})/g, isKey],
  // A token in place of the user.
  [/:\/\/([\w-]{12,256})(?=(?::(?:x-oauth-basic)?)?@)/g, isIssued],
  [/[?&]key=([^\s&#"'`<>)\\]{8,20000})/gi, isKey],
  [
    /[?&](?:(?:x-\w{3,4}-)?signature|sig|code|appid|sid|session|ticket)=([^\s&#"'`<>)\\]{8,20000})/gi,
    isIssued,
  ],
  // Addresses that are their own key: Discord, Telegram, Slack, Zapier, Teams, Infura and Alchemy.
  [
    /\/(?:webhooks\/\d{6,24}\/|bot\d{6,16}:|hooks\.slack\.com\/\w{1,12}\/|hooks\/catch\/|IncomingWebhook\/|infura\.io\/v3\/|alchemy\.com\/v2\/)([\w-]{6,200}(?:\/(?![a-z]{3})[\w-]{6,200}){0,3})/g,
    isKey,
  ],
  // The connection strings of Oracle's and Go's drivers, and one without a scheme.
  [/jdbc:oracle:\w{3,4}:\w{1,64}\/([^\s"']{1,200})(?=@)/g, isPassword],
  [/:(?<=\w:)(?!\/\/)([^\s:"'`]{1,100})(?=@(?:tcp\(|unix\(|(?!sha256)[\w.-]{1,100}:\d{2,5}\b))/g, isPassword],
]

/** People do not escape a password, so it may hold any of `/`, `#` and `@`. */
const AFTER_USER =
  /:\/\/[^\s:/"'`[]{0,256}:(?!\d{1,5}(?:[/?#,)\]]|\\n))((?:(?!:\/\/|\?\w{1,30}=|<\/)[^\s"'`]){1,2000})/g

function findUrlPasswords(text: string): Span[] {
  return findMatches(AFTER_USER, text).flatMap(({ 0: whole, 1: rest = '', index }): Span[] => {
    const password = /^.+(?<!\/(?=@[\w-]+\/)|@[\w.:-]+\/.*)(?=@(?!sha256:)(?:[\w[$/{]|$))/.exec(rest)?.[0]
    const start = index + whole.length - rest.length
    return password && isPassword(password) ? [[start, start + password.length]] : []
  })
}

const COOKIE_HEADER =
  /\bcookies?[\\"'\]*]{0,3}(?: ?[:=]|,) ?[\\"'`* ]{0,4}((?:[\w.%-]{1,100}=[^\s;"'`\\]{0,8000}(?:; ?)?){1,100})/gi
const COOKIE = /([\w.%-]+)=([^\s;]*)/g
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|priority)$/i

function findCookies(text: string): Span[] {
  return findMatches(COOKIE_HEADER, text).flatMap(({ 0: whole, 1: cookies = '', index }) =>
    findMatches(COOKIE, cookies).flatMap(
      ({ 0: pair, 1: name = '', 2: value = '', index: offset }): Span[] => {
        const end = index + whole.length - cookies.length + offset + pair.length
        return !COOKIE_ATTRIBUTE.test(name) && canBeSecret('key', value) ? [[end - value.length, end]] : []
      },
    ),
  )
}

const HINT = /authorization|bearer|cookie|:\/\/|[?&][\w-]{3,16}=|jdbc:|::add-mask|@[\w.-]{1,100}[(:]/i

export function findRequestSecrets(text: string): Span[] {
  if (!HINT.test(text)) return []
  return [
    ...PLACES.flatMap(([pattern, isSecret]) => findByPattern(text, pattern, isSecret)),
    ...findUrlPasswords(text),
    ...findCookies(text),
  ]
}
