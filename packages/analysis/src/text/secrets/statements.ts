/** Secrets known by their place in an SQL statement, among a call's arguments or in a sentence. */
import { readValue } from './read-value.ts'
import { findByPattern, findMatches, type Span } from './span.ts'
import { canBeSecret, isExpression, isUnlikeWords, namesASecret } from './values.ts'

const ARGUMENT = String.raw`\s{0,40}(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|\{[^{}]{0,200}\}|[\w.]{1,60}),\s{0,40}`
const SIGN_IN_CALL = String.raw`(?:\b(?:login|authenticate|signIn\w{0,24}|auth)|BasicAuth|basic_auth|Credentials?|PasswordAuthentication|\bauth ?= ?)`

/** Each ends where the password begins. */
const BEFORE_PASSWORD = new RegExp(
  [
    String.raw`\bidentified\s{1,40}(?:with \S{1,40} )?by\s{1,40}(?:password )?(?=\\?["'])`,
    String.raw`\buser \S{1,80} identified by `,
    String.raw`\bacl setuser [^\n>]{1,200}>`,
    String.raw`\bset password for \S{1,120} ?= ?(?:password\()?`,
    String.raw`(?:\bpassword|\bcrypt|bcrypt\.hash\w{0,4}|password_hash)\((?=b?["'])`,
    String.raw`(?:${SIGN_IN_CALL}|\bjwt\.(?:sign|verify|encode|decode)|createHmac|WiFi\.begin)\(${ARGUMENT}(?=["'])`,
    String.raw`(?:getConnection|mysqli(?:_connect)?|new (?:PDO|Sequelize)|create_(?:super)?user)\(${ARGUMENT}${ARGUMENT}(?=["'])`,
  ].join('|'),
  'gi',
)

/** Here the password is not named before it is given. */
const SPOKEN = [
  /(?<!\S)["'`]?([^\s"'`]{6,200})(?=["'`]? (?:as|is|for) (?:the |my |its )?(?:\w{1,20} )?pass(?:word|phrase)\b(?! [a-z]{4}))/gi,
  /\b(?:(?:log|sign) ?in (?:with|as|using):?|login:) `?[\w.@+-]{1,64}`? ?\/ ?`?([^\s`]{5,200}[^\s`.,)])/gi,
  /\b(?:log|sign) ?in as \S{1,64} (?:with|using) ["'`]?([^\s"'`]{5,200}[^\s"'`.,)])/gi,
  /(?:\w@[\w-]{1,64}\.[\w.]{2,64}`? [/|] |\b(?:u|user(?:name)?): ?\S{1,64} p: ?)`?([^\s`@]{1,200}(?:@[^\s`.]{1,200})?[^\s`.,)])(?=[`.,)]*[ \t]*$)/gim,
  /\b(?:the|my) pass is:? ["'`]?([^\s"'`]{5,200}[^\s"'`.,)])/gi,
  /\b(?:requirepass|redis-cli auth|vault login) ["']?([^\s"'`=]{6,200})(?![^\s"'`])/gi,
  // A line of `.pgpass`.
  /^[\w.*-]{1,100}:(?:[56]432|\*):[\w*-]{1,64}:[\w.-]{1,64}:(\S{1,200})/gm,
]
/** The words that recover a wallet. */
const SEED_PHRASE =
  /(?:mnemonic|(?:seed|recovery)[ _]?phrase)(?: is)?["']? ?[:=]? ?["'`]?((?:[a-z]{3,8} ){11,23}[a-z]{3,8})\b/gi
const HINT =
  /redis-cli|mnemonic|phrase|sequelize|create_|@\S{1,130} [/|] | p:|pass|identified|setuser|log ?in|sign ?in|auth|credential|jwt|crypt|hmac|connect|mysqli|pdo|wifi|:(?:[56]432|\*):/i

function findAfterLeads(text: string): Span[] {
  return findMatches(BEFORE_PASSWORD, text).flatMap(({ 0: lead, index }): Span[] => {
    const value = readValue(text, index + lead.length)
    if (!value || !canBeSecret('password', value.text) || namesASecret(value.text)) return []
    // Prose also says that something is "identified by" a quoted word.
    const isProse =
      lead.startsWith('identified') &&
      !/\b(?:user|grant)\b.*['"@%]\S* $|(?:create|alter) user/i.test(
        text.slice(Math.max(0, index - 200), index),
      )
    return isProse ? [] : [[value.start, value.end]]
  })
}

const isPassword = (value: string): boolean =>
  isUnlikeWords(value) && canBeSecret('password', value) && !isExpression(value)

export function findStatementSecrets(text: string): Span[] {
  if (!HINT.test(text)) return []
  return [
    ...findAfterLeads(text),
    ...findByPattern(text, SEED_PHRASE, (words) => !/\b(?:the|and|for)\b/.test(words)),
    ...SPOKEN.flatMap((pattern) => findByPattern(text, pattern, isPassword)),
  ]
}
