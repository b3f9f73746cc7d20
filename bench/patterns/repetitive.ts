/** Long repetitive texts, on which a regular expression or a parser that backtracks takes for ever. */
import { ClaudeTranscript } from '@tidemark/simulator'
import type { Random } from '../../packages/simulator/src/random.ts'

const PIECES = [
  [
    ' ',
    '\t',
    '\n',
    '\r',
    'a',
    'A',
    'aB',
    '0',
    '1.',
    '.',
    ',',
    ':',
    '/',
    '\\',
    '-',
    '_',
    '=',
    '*',
    '#',
    '|',
    'é',
  ],
  ['"', "'", '`', '```', '(', ')', '[', '{', '<', '>', '$(', '$((', '${', '<(', '<<E\n', ';', '&&', '{a,b}'],
  [
    'sudo ',
    'bash -c ',
    'cd a;',
    'git commit -m ',
    'npm test ',
    'if a; then ',
    'for a in b; do ',
    'sed -n 1p a ',
  ],
  [
    'password',
    'API_KEY=',
    'Bearer ',
    'https://',
    'a:b@',
    'postgres://',
    '-----BEGIN PRIVATE KEY-----',
    'eyJ',
    'sk-',
  ],
  [
    'never ',
    'because ',
    'I will ',
    'Error: ',
    '1 failed',
    'src/a.ts',
    'plan',
    '1. ',
    '<system-reminder>',
    '<a>',
  ],
].flat()

export function repetitiveText(random: Random, chars: number): string {
  const some = (most: number) =>
    Array.from({ length: random.integer(1, most) }, () => random.pick(PIECES)).join('')
  const [start, unit, end] = [some(2), some(3), some(2)]
  return start + unit.repeat(chars / unit.length) + end
}

/** The text is in every place that is searched or parsed, before a round and after it. */
export function sessionFullOf(text: string, seed: number): ClaudeTranscript {
  const short = text.slice(0, 2000) + text.slice(-1900)
  return new ClaudeTranscript({ seed })
    .prompt(text)
    .title(text)
    .reply(text)
    .shell(short, { exitCode: 1, output: text })
    .shell('npm test', { output: text })
    .create(short, text)
    .todos([{ content: text, status: 'pending' }])
    .compact({ summary: text, focus: text })
    .prompt(short)
    .shell(text)
    .reply(short)
}
