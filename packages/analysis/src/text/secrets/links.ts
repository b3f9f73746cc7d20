/** The ways in which a value is given to a name. The first that yields a secret counts. */
import {
  isArgument,
  isAssigned,
  isCell,
  isLiteral,
  isQuoted,
  isSpoken,
  judgedBy,
  type Read,
  readBlock,
  readChildren,
  readElementText,
  readList,
  readPhrase,
} from './judges.ts'

/** `lead` is tested on the text up to the name's end, and `link` leads from there to the value. */
type Link = { lead?: RegExp; link: RegExp; read: Read }

const sticky = (source: string): RegExp => new RegExp(source, 'iy')
const QUOTE = String.raw`(?:\\{0,3}["'\x60])`
const GAP = String.raw`[ \t]{0,40}`
const BREAK = String.raw`(?:\s|\\[nrt]){0,80}`
const EMPHASIS = String.raw`(?:\*{1,2}|__|</(?:b|strong|em|code)>)`
/** What closes a name: its quote, a subscript's bracket, Markdown's emphasis, or a remark such as `[None]`. */
const CLOSE = String.raw`${QUOTE}?\]?${EMPHASIS}?(?: [[(][^\n()[\]]{1,30}[)\]](?=:))?`
const TYPE = String.raw`(?:\??: ?[&\w<>[\]|' ]{2,30}?| (?:as )?string|\[\d{0,4}\])`
const ASSIGN = String.raw`${CLOSE}${GAP}(?:=>|(?:[:?]|\|\||\?\?)=|<-(?= )|%3D|[:：](?!:|//)|=(?![=~]))(?:${EMPHASIS}(?= ))?${GAP}(?:\*\*(?=\w)|<code>|(?:&\w{1,40}|!!\w{1,8}) )?`
const ELEMENT_START = String.raw`>\s{0,80}(?:<!\[CDATA\[)?`

export const LINKS: Link[] = [
  // ${PASSWORD:-default}
  { lead: /\$\{[\w.-]+$/, link: /:[-=]?(?![?+])/y, read: judgedBy(isLiteral) },
  // "credentials: admin / …"
  {
    lead: /cred(?:ential)?s$/i,
    link: /(?::\*{0,2}|\*\*:| are) `?[\w.@-]{1,64}`? ?[/:,] ?/y,
    read: judgedBy(isCell),
  },
  // password: str = "…"
  { link: sticky(`${TYPE} ?= ?`), read: judgedBy(isQuoted) },
  { lead: /(?:^|\n)[ \t-]*[\w.-]+$/, link: /: |=| = /y, read: readPhrase },
  { link: sticky(String.raw`(?<!\$\{[\w.-]{1,80})${ASSIGN}`), read: judgedBy(isAssigned) },
  { link: sticky(String.raw`${CLOSE}${GAP}[:=]${GAP}\r?\n${GAP}(?=["'])`), read: judgedBy(isQuoted) },
  { link: sticky(String.raw`:(?: [|>][+-]?)?${GAP}\r?\n[ \t]{1,40}`), read: readBlock },
  { link: sticky(String.raw`${CLOSE}${GAP}[:=]${GAP}(?:\[\s{0,80}|\r?\n${GAP}- )`), read: readList },
  {
    lead: /(?:secret|key|password|credential)s$/i,
    link: /:[ \t]{0,40}\r?\n[ \t]{1,40}/y,
    read: readChildren,
  },
  // A fallback or a comparison: env.SECRET || "…"
  { link: sticky(String.raw`["']?[\])]? (?:\|\||\?\?|or|[=!]==?) (?=["'])`), read: judgedBy(isQuoted) },
  // A setter or a wrapper: setPassword("…"), password = Secret("…")
  { lead: /(?:set|with|\.)\w*(?:password|key|token|secret)$/i, link: /\(/y, read: judgedBy(isQuoted) },
  {
    link: sticky(
      String.raw`${ASSIGN}(?:\[\]byte|(?:new |\w{1,20}\.)?(?:Secret\w{0,6}|String)(?:::\w{3,4})?|Some|Buffer\.from)\(`,
    ),
    read: judgedBy(isQuoted),
  },
  // Two arguments: setenv("API_KEY", "…"), ["--token", "…"]
  {
    lead: /\(\s*\\?["'][#\w:.="[-]+$|["']--[\w-]+$/,
    link: sticky(`(?:"?\\])?${QUOTE}(?:,${BREAK}(?:default=)?|\\)\\.(?:fill|type|send_?keys)\\()`),
    read: judgedBy(isQuoted),
  },
  // The name in one field and the value in the next, as in Kubernetes, Terraform and .NET.
  {
    link: sticky(
      String.raw`${QUOTE}?(?:,| \{)?(?:\s{1,40}(?:type|description|sensitive|sync|scope)[: ][^\n]{1,120}|\s{0,40}"type": ?"\w{1,20}",){0,3}${BREAK}${QUOTE}?(?:(?:Parameter|\w{1,12}:)?value|content(?==)|default(?= *=))${QUOTE}?${GAP}[:=]${GAP}`,
    ),
    read: judgedBy(isLiteral),
  },
  {
    link: sticky(String.raw`(?::?</(?:key|name|t[dh])>|">)\s{0,80}<(?:string|value|td)${ELEMENT_START}`),
    read: readElementText,
  },
  {
    lead: /<(?:\w+:)?[\w.-]+$|\b(?:name|key)="[\w.:-]+$/,
    link: sticky(String.raw`"?(?: [^<>\n]{0,200})?${ELEMENT_START}`),
    read: readElementText,
  },
  // --password …
  {
    lead: /(?<![\w-])--?[A-Za-z][\w.-]*$/,
    link: /\r?\n[ \t]{0,40}- |[ \t]{1,40}(?:\\\r?\n[ \t]{0,40})?/y,
    read: judgedBy(isArgument),
  },
  // Statements and config files that need no sign: ENV, `config set`, .netrc, redis.conf.
  {
    lead: /(?:\b(?:ENV|ARG|[Ss]et[Ee]nv|\w+_param|setx|set -[gxU]+|#define|(?:config(?:ure)?|CONFIG|secrets|env)[ :](?:set|SET)|git config)(?: --?[\w-]+)*|\benable|\busername \S+(?: privilege \d+)?|\bmachine \S+\s+login \S+)\s+["']?[^\s"']+$/,
    link: /["']?[ \t]{1,40}/y,
    read: judgedBy(isArgument),
  },
  {
    lead: /(?:^|\n)[ \t]*(?:password|requirepass|masterauth|bindpw|rootpw|\w+[_-](?:pass(?:word)?|secret|key|token))$/,
    link: /[ \t]{1,40}(?=\S{1,200}[ \t]*(?:$|[\r\n]))/y,
    read: judgedBy(isCell),
  },
  // A table row of a name and a value.
  {
    lead: /\|[ *`]*(?:\w+ ){0,2}[\w.-]+$/,
    link: /[*`]{0,2} {0,40}\| {0,40}(?=\S{1,200} {0,40}\|[ \t]*(?:$|[\r\n]))/y,
    read: judgedBy(isCell),
  },
  // Under a heading.
  {
    lead: /(?:^|\n)#{1,6} (?:\w+ ){0,2}\w+$/,
    link: /(?:\r?\n){1,2}(?=\S{1,200}(?:$|[\r\n]))/y,
    read: judgedBy(isCell),
  },
  // A label and its value, as copied from a web page.
  {
    lead: /(?:^|\n)(?:[A-Z]\w+ ){0,2}(?:Password|Secret|Token|Key)$/,
    link: /(?:\r?\n){1,2}(?=\S{0,200}\d\S{0,200}(?:$|[\r\n]))/y,
    read: judgedBy(isCell),
  },
  // "Password - …", to the end of the line.
  {
    link: sticky(String.raw`${EMPHASIS}? (?:-|–|—|->|→) (?=\S{1,200}${GAP}(?:$|[\r\n]))`),
    read: judgedBy(isCell),
  },
  // A sentence, or a value on a line of its own after one.
  {
    link: sticky(
      String.raw`\x60?${EMPHASIS}?(?:'s|:(?=\s{0,4}\n)|(?: (?:for|of|to|on)(?: \S{1,60}){1,4}?)? (?:is|was|(?:should|will|must) be)(?: now| still| just| set to)?:?|(?: generated)? (?:for|of|on)(?: \S{1,60}){1,4}?(?::| =| to)| (?:set |changed )?to| as)?\s{1,4}(?:\*\*|\x60{3}\w{0,10}\s{1,4})?`,
    ),
    read: judgedBy(isSpoken),
  },
]
