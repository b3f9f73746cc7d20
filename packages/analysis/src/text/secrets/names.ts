/** What a name says about the value that it is given. */

/**
 * A `password` may be anything that a person chooses. A `key` is issued, so it is no short word or small number.
 * A `vague` name, such as `auth` or `pageToken`, is given to other things as often as to secrets.
 */
export type SecretKind = 'password' | 'key' | 'vague'

/** Every telling name holds one of these. */
export const NAME_HINT =
  /pass|pw|secret|token|key|auth|cred|salt|pepper|psk|sess(?:ion)?id|jwt|bearer|_sk\b|sonar\.login|p(?:at|in)\b|kennwort|contrase|senha|пароль|密码|密碼|パスワード|비밀번호/gi

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/))

const PASSWORD =
  /(?:pass(?:word|wort|wd|phrase|code)|..pwd|(?:ssh|require|store|key|db|root|admin|user)pass|(?:bind|root)pw)$|^(?:pwd?|psk|masterauth)$/
const PASSWORD_IN_OTHER_LANGUAGES =
  /^(?:kennwort|contraseña|senha|passe|пароль|密码|密碼|パスワード|비밀번호)$/i
const KEY = /secret$|..token$|(?:api|access|secret|private|auth|app|license)key$/
const VAGUE = wordSet(`auth credential credentials creds salt pepper pat jwt bearer secrets passwords
  sessionid jsessionid phpsessid`)

const SECRET_KEY_OWNERS =
  wordSet(`api access account secret private priv signing encryption encrypt decryption master
  license licence subscription service client app application auth admin deploy shared preshared hmac jwt aes ssh role
  consumer webhook recovery unseal activation`)
const OTHER_KEY_OWNERS =
  wordSet(`cache public pub publishable primary foreign sort partition storage idempotency row
  range hash lookup group map object index unique translation query hot short shortcut meta ctrl shift alt config`)
const OTHER_TOKEN_OWNERS =
  wordSet(`max min next prev previous last first current page continuation cancel cancellation
  eos bos pad unk sep mask stop start end input output design color per lexer`)
const OTHER_PASS_OWNERS = wordSet(
  'first second third last next final single multi one two render test tests all proxy must',
)
const PIN_OWNERS = wordSet('card sim user admin key token security')
/** These make a switch or an action of the name: `hasPassword`, `--no-password`. */
const SWITCHES = wordSet(
  'is has no ask use show hide require requires need needs skip allow enable disable with forgot existing',
)

/** After a telling word, these still name the secret itself. */
const VARIANTS =
  /^(?:\d+|v|prod|production|dev|staging|test|local|live|old|new|base|b|hex|value|data|plain|raw|string|confirm|confirmation)$/
/** And these name something about it. */
const ATTRIBUTES =
  wordSet(`id ids name names file files path dir url uri endpoint host type kind hash sha digest at count
  length len size limit ttl timeout expiry expires expiration lifetime env var header prefix suffix field label pattern
  regex policy mode method provider backend algorithm format version enabled required arn ref user username email stdin
  budget usage error message command cmd region domain issuer audience scope authentication encryption`)

export const isEnvironmentName = (name: string): boolean => /^[A-Z_][A-Z\d_]*$/.test(name)

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase())
}

function kindOfWord(word: string, owner: string, isEnvironment: boolean): SecretKind | null {
  if (PASSWORD.test(word)) return 'password'
  if (KEY.test(word)) return 'key'
  if (word === 'pass') {
    if (OTHER_PASS_OWNERS.has(owner)) return null
    return owner !== '' || isEnvironment ? 'password' : 'vague'
  }
  if (word === 'sk') return isEnvironment && owner !== '' ? 'vague' : null
  if (word === 'pin') return PIN_OWNERS.has(owner) ? 'password' : null
  if (word === 'token') return OTHER_TOKEN_OWNERS.has(owner) ? null : 'key'
  if (word === 'keys' || word === 'tokens') return SECRET_KEY_OWNERS.has(owner) ? 'vague' : null
  if (word === 'key') {
    if (SECRET_KEY_OWNERS.has(owner)) return 'key'
    return OTHER_KEY_OWNERS.has(owner) || (owner === '' && !isEnvironment) ? null : 'vague'
  }
  if (!VAGUE.has(word)) return null
  return isEnvironment && owner !== '' ? 'key' : 'vague'
}

export function kindOfName(name: string): SecretKind | null {
  if (PASSWORD_IN_OTHER_LANGUAGES.test(name)) return 'password'
  const words = wordsOf(name.slice(name.lastIndexOf('.') + 1))
  if (words.length > 1 && SWITCHES.has(words[0] ?? '')) return null
  while (VARIANTS.test(words.at(-1) ?? '')) words.pop()
  // In `secret.key` the part before the dot is the owner.
  const outerWord = wordsOf(name.slice(0, name.lastIndexOf('.') + 1)).at(-1) ?? ''
  const isEnvironment = isEnvironmentName(name)
  const kindAt = (index: number): SecretKind | null => {
    const word = words[index] ?? ''
    return kindOfWord(word, words[index - 1] ?? (word === 'key' ? outerWord : ''), isEnvironment)
  }
  const kind = kindAt(words.length - 1)
  if (kind !== null || !name.includes('_') || ATTRIBUTES.has(words.at(-1) ?? '')) return kind
  // `API_KEY_OPENAI` is a secret, but `TOKEN_STORE` is not.
  const innerKinds = words.map((_, index) => kindAt(index))
  if (isEnvironment && innerKinds.indexOf('password') > 0) return 'key'
  return innerKinds.some((inner) => inner === 'password' || inner === 'key') ? 'vague' : null
}

/** For an entry under `secrets:`, whose own name only says whose secret it is. */
export function kindOfEntry(name: string): SecretKind | null {
  return ATTRIBUTES.has(wordsOf(name).at(-1) ?? '') ? null : (kindOfName(name) ?? 'vague')
}
