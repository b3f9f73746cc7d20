/** Whether what stands in a secret's place is one, or only a reference, a stand-in, code or prose. */
import { kindOfName, type SecretKind, wordSet, wordsOf } from './names.ts'

const VARIABLE =
  /^\\?\$(?:[{(]|env:|(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+|\d|[@*])(?![\w$!#@%&*^]))|[$#]\{[\w.]+(?:\}|:[-?=]|\[|\()|\$\([a-z]{2,20}[ )]|^\{\{|\{\{ ?[\w. |]+\}\}|^#\{|^%\w+%|^%[(sqv]\W*$|^%\(/
const BRACKETED =
  /^(?:<[\w\s./:|'-]*>?|\{[\w.\s[\]'"()]*\}?|\[[A-Za-z_ -]*\]?|\([A-Za-z_ -]*\)?|:[a-z_]+|@[a-z_]+|![A-Z][A-Za-z]+|!(?:secret|vault|!\w+))$/
const PLACE =
  /^(?:(?:~|\.\.?)[/\\]|\/(?:[a-z._-]+|Users)(?:\/|$)|[A-Z]:\\|[a-z][a-z\d+]*:\/\/|arn:|(?:env|file):)|^[\w./-]+\.(?:pem|key|crt|json|txt|ya?ml|env|md|[jt]sx?|py|go|rs|rb|exs?|log|sh|toml|sql|html)(?::\d+)*$/
const VERSION = /^[~^]?v?\d{1,3}\.\d{1,3}\.\d/
const STAND_IN =
  /^-----BEGIN|(?:^|[_-])your[_ -]|^(?:insert|replace|enter)[_ -]|[_-]here$|placeholder|^change[_-]?me$|redacted|^(?:\w{1,8}[_-]){0,2}x{3}[x_-]*$|\.\.\.|…|\*\*\*|^[^\p{L}\p{N}]*$/iu

/** Types, constants, and words that speak of a secret. */
const ORDINARY_WORDS =
  wordSet(`true false null nil none undefined yes no on off string str text varchar char bytes int
  integer number boolean bool any unknown object void optional option required default auto inherit include omit read write
  await new this self return async function lambda yield typeof get set unset empty blank missing present absent invalid
  valid wrong incorrect correctly expired hidden masked hashed encrypted stored provided enabled disabled ok error failed
  value values flag flags argument parameter field prompt header name email user username description example bearer basic
  oauth jwt plaintext same todo tbd n/a reset login input usage count limit weak strong short long unique different
  sensitive insecure secure mandatory necessary unnecessary available unavailable visible elsewhere somewhere anywhere
  everywhere there here first again instead authentication authorization validation manager management protection
  lowercase uppercase whatever something anything nothing continue break pending simple complex random
  public private unsafe better longer shorter stronger weaker enough already itself inside static dynamic unclear
  overkill obsolete legacy constant global unseen`)
const SENTENCE_WORDS =
  wordSet(`the a an is are was were be been must should can cannot may will not do does don of to for
  in on at by with from and or if when that which it its you your we as has have use uses used see please enter only never
  always via per too than but so then rather unless because before after while without`)
const TERM =
  /^(?:(?:base|sha|md|utf|iso|aes|argon|pbkdf|rsa|ed|oauth|[ehr]s|u?int|float|v)-?\d[\d.]*[a-z]*(?:[-/][a-z]+)*|2fa|\d{1,3}\+?-[a-z]+)$/i
const CODE_SIGNS = /^[\w\s.,:?&*+$=<>()[\]{}'"/-]*!?$/
const CODE_ROOTS = wordSet(
  'this self process os env config cfg settings options opts args params props req request var local data secrets',
)

export function isStandIn(value: string): boolean {
  return [VARIABLE, BRACKETED, PLACE, VERSION, STAND_IN].some((pattern) => pattern.test(value))
}

export function isOrdinaryWord(value: string): boolean {
  const word = value.toLowerCase()
  return ORDINARY_WORDS.has(word) || SENTENCE_WORDS.has(word) || TERM.test(word)
}

const wordsIn = (value: string): string[] => value.toLowerCase().split(/[\s.,:!?'’]+/)

export function isSentence(value: string): boolean {
  return /\s/.test(value) && wordsIn(value).some((word) => isOrdinaryWord(word) || namesASecret(word))
}

/** A label or a message, as opposed to a passphrase, which may be a sentence too. */
function isMessage(value: string): boolean {
  if (!isSentence(value)) return false
  return (
    /^[A-Z]|\b(?:must|should|cannot|not)\b/.test(value) ||
    wordsIn(value).some((word) => ORDINARY_WORDS.has(word))
  )
}

/** `hashedPassword` or `API_KEY`: the name of a secret, given in its stead. */
export function namesASecret(value: string): boolean {
  if (!/^[A-Za-z_]+$|^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(value)) return false
  const words = wordsOf(value)
  if (words.length === 1) return /^(?:pass(?:word|wd|phrase)?|pwd?|secret|token|key|apikey)s?$/i.test(value)
  return kindOfName(value) !== null || words.some((word) => /^(?:key|token|password|secret)$/.test(word))
}

/** A variable, property, call or type. It is asked only of values without quotes, in places where code may stand. */
export function isExpression(value: string): boolean {
  const [, path, rest] = /^[&*@!]?([A-Za-z_][\w]*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*)(.*)$/.exec(value) ?? []
  if (path === undefined) return /^[[{(]/.test(value) && CODE_SIGNS.test(value)
  const parts = path.split(/\??\.|::|->/)
  if (/^[([<{]/.test(rest ?? ''))
    return CODE_SIGNS.test(value) && (!/\d/.test(value) || parts.length > 1 || /[)\]>([]$/.test(value))
  if (!/^[!?]?$/.test(rest ?? '')) return false
  if (parts.length === 1)
    return namesASecret(path) || /^[a-z]+(?:[A-Z][a-z]+|_[a-z]+)+$|^(?:Ui|I)nt\d+Array$/.test(path)
  return CODE_ROOTS.has(parts[0] ?? '') || !/\d/.test(path) || kindOfName(path) !== null
}

/** Letters with digits or signs among them, as no word or phrase is written. */
export function isUnlikeWords(value: string): boolean {
  if (/\s/.test(value) || TERM.test(value)) return false
  const hasManyCapitals = /^[A-Za-z]{12}/.test(value) && wordsOf(value).length > value.length / 3
  return /[A-Za-z]/.test(value) && (/\d|[!@#$%^&*+].|=$/.test(value) || hasManyCapitals)
}

/** For a value that is known to be meant literally. */
export function canBeSecret(kind: SecretKind, value: string): boolean {
  if (isStandIn(value) || isOrdinaryWord(value)) return false
  if (kind === 'password' ? isMessage(value) : isSentence(value)) return false
  if (kind === 'password') return value.length >= 3
  if (kind === 'key') {
    if (/^[\d.,_]+[km]?$/i.test(value)) return value.length >= (/^\d+[1-9]$/.test(value) ? 8 : 10)
    return value.length >= (isUnlikeWords(value) ? 5 : 6)
  }
  // `feature-flags-v2` and `user:42` are names, for all their digits.
  return value.length >= 8 && isUnlikeWords(value) && !/^(?:[A-Za-z]+[-_:./])+v?\d{1,3}$/.test(value)
}
