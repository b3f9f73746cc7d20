/** Fourteen scripted sessions, one a day from 2 March 2026, whose figures can be read off the table below. */
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { testOnHome } from '../support/served-home.ts'

export const HOSTILE_TITLE = '<img src=x onerror=alert(1)><b>bold</b> & </td>'
const HOSTILE_PROJECT = '/home/demo/<script>alert(2)'
const ORCHARD = '/home/demo/orchard'
const LIGHTHOUSE = '/home/demo/lighthouse'

type Plan = {
  title: string
  cwd: string
  rounds?: ('auto' | 'manual')[]
  ending?: 'commit' | 'edit'
  isSmall?: boolean
  model?: string
}

export const PLANS: Plan[] = [
  { title: 'Prune the pear trees', cwd: ORCHARD, rounds: ['auto', 'auto', 'manual'], ending: 'commit' },
  { title: 'Graft the quince', cwd: ORCHARD, rounds: ['auto', 'manual'], ending: 'commit' },
  { title: 'Count the apples', cwd: ORCHARD, rounds: ['auto'], ending: 'commit' },
  { title: 'Net the cherries', cwd: ORCHARD, rounds: ['auto'], ending: 'commit' },
  { title: 'Mulch the plums', cwd: ORCHARD, rounds: ['auto'], ending: 'edit' },
  { title: 'Water the figs', cwd: ORCHARD, rounds: ['auto'] },
  { title: 'Polish the lens', cwd: LIGHTHOUSE, ending: 'commit' },
  { title: 'Wind the clockwork', cwd: LIGHTHOUSE, ending: 'commit' },
  { title: 'Paint the gallery', cwd: LIGHTHOUSE, ending: 'edit' },
  { title: 'Sound the foghorn', cwd: LIGHTHOUSE, ending: 'edit' },
  { title: `Trim the ${'very'.repeat(40)} long wick`, cwd: LIGHTHOUSE },
  { title: 'Log 1999 ships', cwd: LIGHTHOUSE, isSmall: true },
  { title: 'Ask the oracle', cwd: LIGHTHOUSE, isSmall: true, model: 'oracle-9000' },
  { title: HOSTILE_TITLE, cwd: HOSTILE_PROJECT, isSmall: true },
]

function transcriptOf({ title, cwd, rounds = [], ending, isSmall, model }: Plan, index: number) {
  const transcript = new ClaudeTranscript({
    cwd,
    ...(model && { model }),
    startAtMs: Date.UTC(2026, 2, 2 + index, 17),
  })
  transcript
    .prompt(isSmall ? 'Have a look.' : 'Have a look. '.repeat(5000))
    .reply({ text: 'Looking.', contextTokens: 30_000 })
  for (const trigger of rounds) {
    transcript.reply({ text: 'Still looking.', contextTokens: 160_123 }).compact({ trigger })
    transcript.reply({ text: 'Looking again.', contextTokens: 40_000 })
  }
  if (ending) transcript.edit('notes.ts')
  if (ending === 'commit')
    transcript.shell('git commit -am "Notes"', { output: '[main 1a2b3c4] Notes\n 1 file changed' })
  return transcript.title(title)
}

export function writeKnownHome(home: string) {
  const transcripts = PLANS.map(transcriptOf)
  transcripts[1].raw({ type: 'weather-report' })
  for (const transcript of transcripts) transcript.write(home)
  appendFileSync(join(home, transcripts[0].path), 'not json\n')
}

/** One server for every test that only reads. */
export const test = testOnHome(writeKnownHome)

export const PAGES = [
  '/',
  '/sessions',
  '/rounds',
  '/compare',
  '/cost',
  '/window',
  '/memory',
  '/facts',
  '/advisor',
  '/sources',
]
