/** Secrets known by their place in a command line. A flag with a telling name, such as `--password`, needs no entry here. */
import { findByPattern, findMatches, matchAt, type Span } from './span.ts'
import { canBeSecret, isStandIn, isUnlikeWords } from './values.ts'

type Usage = {
  programs: string
  /** What the arguments must hold, joined by spaces. */
  when?: RegExp
  /** Matches the arguments before the secret, joined by spaces, or the start of the argument that ends in it. */
  after?: RegExp
  prefix?: RegExp
  /** What comes before the secret in its argument. Without that, the argument holds none. */
  user?: RegExp
}

type Word = { text: string; start: number }

/** The value may be the next argument, or joined to its flag. */
function flags(short: string, long?: string): Pick<Usage, 'after' | 'prefix'> {
  const names = long ? `-[${short}]|--(?:${long})` : `-[${short}]`
  return { after: new RegExp(` (?:${names})$`), prefix: new RegExp(`^(?:${names})=?["']?(?=.)`) }
}

const USER = /^[^:]*:/
const USAGES: Usage[] = [
  // These take a password only with no space after `-p`.
  {
    programs:
      'mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlsh mariadb mariadb-dump mariadb-admin 7z 7za rar unrar',
    prefix: /^-p["']?(?=.)/,
  },
  { programs: 'mysqladmin', after: / password$/ },
  {
    programs:
      'mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell twine rabbitmqadmin beeline rdesktop influx',
    ...flags('p'),
  },
  { programs: 'sshpass', after: /^ -p$/, prefix: /^-p["']?(?=\D)/ },
  { programs: 'xfreerdp signtool', after: / \/p$/, prefix: /^\/p:/ },
  { programs: 'snmpwalk snmpget', ...flags('AXc') },
  { programs: 'codecov doctl', ...flags('t') },
  { programs: 'useradd usermod', ...flags('p') },
  {
    programs: 'docker podman buildah skopeo nerdctl helm oras az oc cf',
    when: /^(?: \S+)? (?:registry )?login /,
    ...flags('p'),
  },
  { programs: 'security', when: /^ \S+-keychain /, ...flags('p') },
  { programs: 'security', when: /^ (?:add-\w+-password|import) /, ...flags('wP') },
  { programs: 'sqlcmd bcp osql isql tsql zip unzip mosquitto_pub mosquitto_sub ipmitool', ...flags('P') },
  { programs: 'redis-cli valkey-cli', ...flags('a') },
  { programs: 'redis-cli valkey-cli', when: / auth \S+$/i, after: / auth$/i },
  { programs: 'ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd smbpasswd', ...flags('w') },
  { programs: 'ssh-keygen', ...flags('NP') },
  {
    programs: 'curl',
    after: / (?:-[A-Za-z]{0,6}[uU]|--(?:proxy-)?user)$/,
    prefix: /^(?:-u|--user=)["']?(?=.)/,
    user: USER,
  },
  { programs: 'curl', ...flags('b', 'cookie'), user: /^[^=]*=/ },
  { programs: 'http https xh etcdctl', ...flags('a', 'auth|user'), user: USER },
  { programs: 'lftp', ...flags('u'), user: /^[^,]*,/ },
  { programs: 'smbclient rpcclient', ...flags('U', 'user'), user: /^[^%]*%/ },
  { programs: 'sqlplus expdp impdp rman', prefix: /^\w+\/(?=[^@]+(?:@|$))/ },
  { programs: 'openssl', prefix: /^pass:/, after: / -k$/ },
  { programs: 'gh', when: /^ secret set /, ...flags('b', 'body') },
  { programs: 'az aws', when: /^ keyvault secret set | SecureString\b/, ...flags('v', 'value') },
  {
    programs: 'kubectl oc',
    when: / secret /,
    after: / --from-literal$/,
    prefix: /^--from-literal=["']?/,
    user: /^[^=]*=/,
  },
  { programs: 'fly flyctl supabase vault', when: /^ (?:secrets set|kv put) /, prefix: /^\w+=["']?/ },
  { programs: 'dotnet nuget', when: / push /, ...flags('k') },
  {
    programs: 'dotnet pulumi',
    when: /^ user-secrets set | --secret\b/,
    after: / set(?: --secret)? [^\s-]\S*$/,
  },
  {
    programs: 'vault cargo wandb snyk',
    when: /^ (?:login|auth|operator unseal) [^\s=]+$/,
    after: / (?:login|auth|unseal)$/,
  },
  {
    programs: 'poetry composer',
    after: /^ config(?: -\S+)? (?:\S+-(?:token|oauth)\.\S+|http-basic\S+ \S+)$/,
  },
  { programs: 'bundle', after: /^ config(?: set)?(?: -\S+)? \S+\.\S+$/, user: USER },
  { programs: 'ngrok', after: /^(?: config)? (?:add-)?authtoken$/ },
  {
    programs: 'htpasswd',
    when: /^ -\w*b/,
    after: /^(?: -\w+)*(?: -\w*n\w*(?: -\w+)*|(?<!n\w*) [^\s-]\S*) [^\s-]\S*$/,
  },
  { programs: 'rabbitmqctl', after: /^ (?:add_user|change_password) \S+$/ },
  { programs: 'nmcli', after: / (?:password|\S+\.psk)$/ },
  { programs: 'netsh', when: /^ wlan /, prefix: /^key=(?!clear$)["']?/ },
  { programs: 'rclone', when: /^ config /, after: / pass$/ },
  { programs: 'databricks', when: /^ secrets /, after: / --string-value$/ },
  { programs: 'wpa_passphrase', after: /^ \S+$/ },
  { programs: 'net', when: /^ user \S+ [^\s/]+(?: \/\S+)*$/, after: /^ user \S+$/ },
  { programs: 'net', when: /^ use /, after: / \/user:\S+$/ },
  { programs: 'mc', after: /^ alias set \S+ \S+ \S+$/ },
  {
    programs: 'ConvertTo-SecureString',
    after: /^(?: -AsPlainText| -Force| -String)*$/i,
    when: /-AsPlainText/i,
  },
]

const USAGES_BY_PROGRAM = new Map<string, Usage[]>()
for (const usage of USAGES)
  for (const program of usage.programs.split(' '))
    USAGES_BY_PROGRAM.set(program, [...(USAGES_BY_PROGRAM.get(program) ?? []), usage])

const PROGRAM = new RegExp(
  String.raw`\b(?<![.-])(${[...USAGES_BY_PROGRAM.keys()].join('|')})(?:\.exe)?(?=[ \t])`,
  'g',
)
/** A quote that is not closed belongs to a string around the command, and ends it. */
const WORD =
  /((?:[ \t]|\\{1,2}(?:\r?\n|n(?= ))){1,200})((?:\\"[^"\n]{0,2000}\\"|"[^"\n]{0,2000}"|'[^'\n]{0,2000}'|[^\s"'`;&|)\\]|[&;|](?=\w{1,40}(?:\s|$))|\\[^\s"n]){1,2000})/y
const MAX_WORD_COUNT = 60
/** No usage looks further back, and a long argument would slow every test. */
const JOINED_WORD_CHARS = 40

function readWords(text: string, start: number, end: number): Word[] {
  const words: Word[] = []
  for (let match = matchAt(WORD, text, start); match && match.index < end; match = WORD.exec(text)) {
    const [, gap = '', word = ''] = match
    if (words.push({ text: word, start: match.index + gap.length }) === MAX_WORD_COUNT) break
  }
  return words
}

function secretIn({ text, start }: Word, prefix: string, user: RegExp | undefined): Span[] {
  const quoted = /^\\?["']/.exec(text.slice(prefix.length))?.[0] ?? ''
  const rest = text.slice(prefix.length + quoted.length).replace(/\\?["']$/, '')
  const lead = user ? user.exec(rest)?.[0] : ''
  if (lead === undefined || (prefix === '' && text.startsWith('-'))) return []
  // An API may take its key as the user, with no password.
  const restStart = start + prefix.length + quoted.length
  if (lead === rest && canBeSecret('vague', rest)) return [[restStart, restStart + rest.length - 1]]
  const secret = rest.slice(lead.length).replace(/^["']/, '')
  const end = restStart + rest.length
  return canBeSecret('password', secret) ? [[end - secret.length, end]] : []
}

function findInArguments(words: Word[], { when, after, prefix, user }: Usage): Span[] {
  const joinable = words.map(({ text }) => ` ${text.slice(0, JOINED_WORD_CHARS).replaceAll(' ', '_')}`)
  if (when && !when.test(joinable.join(''))) return []
  let before = ''
  return words.flatMap((word, index) => {
    const lead = after?.test(before) ? '' : prefix?.exec(word.text)?.[0]
    before += joinable[index]
    return lead === undefined ? [] : secretIn(word, lead, user)
  })
}

const STDIN_READER = String.raw`(?:sudo -S|[^\n|]{0,200}?(?:--password-stdin|--with-token|passwd --stdin|secret (?:set|put|create)|secrets (?:create|versions add)|vercel env add))\b`
const ECHO = String.raw`\b(?:echo(?: -n)?|printf(?: ["']%s(?:\\n)?["'])?) `
const PIPED = [
  String.raw`${ECHO}["']?[\w.-]{1,32}:([^\n"']{1,200}?)(?=["']? ?\| ?(?:sudo )?(?:chpasswd|base64(?! -[dD]| --decode)))`,
  String.raw`${ECHO}["']?([^\s"'|=]{1,2000})(?=["']? ?> ?\S{0,200}[/._-](?:pass(?:word)?|token|secret|api[_-]?key)(?:\.txt)?(?:\s|$))`,
  String.raw`(?:--password-stdin|--with-token)[^\n<]{0,100}<<-? ?["']?\w{1,20}["']?\r?\n(\S{1,2000})`,
  String.raw`${ECHO}["']([^\n"']{1,2000})(?=["'] ?\| ?${STDIN_READER})`,
  String.raw`${ECHO}([^\s"'|]{1,2000})(?= ?\| ?${STDIN_READER})`,
  String.raw`(?:--password-stdin|--with-token|sudo -S|\bkinit |passwd |secret (?:set|put) )[^\n<]{0,100}<<< ?["']?([^\s"']{1,2000})`,
  String.raw`\bexpect ["'][^\n"']{0,60}assword[^\n"']{0,9}["'][\s;{]{1,40}send (?:-- )?["']([^\s"'\\]{1,200})`,
].map((source) => new RegExp(source, 'g'))
const STDIN_HINT =
  /stdin|--with-token|sudo -S|chpasswd|base64|expect ["']|secrets? |env add|<<<|> ?\S{0,200}(?:pass|token|secret|key)/

/** A command as Compose, Dockerfiles and programs give it. Without its punctuation it reads as a line of the same length. */
const ARGUMENT_LIST = /(?<=\[ ?)(?:["'][^\s"',]{1,200}["'](?:, ?|(?= ?\]))){2,60}/g

/** In any program, `-p` after a user's name is likely the password, unless it is a port. */
const AFTER_USER_FLAG = / -[uU] [\w.@\\-]{1,64}(?: -[A-Za-z] \S{1,80}){0,3} -[pP] ["']?([^\s"'`]{6,200})/g
const isTypedPassword = (value: string): boolean =>
  isUnlikeWords(value) && !/^[\d.:]+(?:\/\w+)?$|^[a-z]+_\w+$/.test(value) && !isStandIn(value)

export function findCommandSecrets(written: string): Span[] {
  const text = written.replace(ARGUMENT_LIST, (list) => list.replace(/["',]/g, ' '))
  // A command is read up to the program's next mention at most, which keeps the time linear.
  const nextStarts = new Map<string, number>()
  const inArguments = findMatches(PROGRAM, text)
    .reverse()
    .flatMap(({ 0: whole, 1: program = '', index }) => {
      const words = readWords(text, index + whole.length, nextStarts.get(program) ?? text.length)
      nextStarts.set(program, index)
      return (USAGES_BY_PROGRAM.get(program) ?? []).flatMap((usage) => findInArguments(words, usage))
    })
    .concat(findByPattern(text, AFTER_USER_FLAG, isTypedPassword))
  if (!STDIN_HINT.test(text)) return inArguments
  return inArguments.concat(
    PIPED.flatMap((pattern) => findByPattern(text, pattern, (value) => canBeSecret('password', value))),
  )
}
