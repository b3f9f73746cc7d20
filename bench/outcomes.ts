/** Scores the outcome detector against the labels. Takes the HOME that holds the labelled sessions. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { judgeSession, type Outcome } from '@tidemark/analysis/outcomes'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import type { Store } from '@tidemark/store/database'
import { findSession, loadFamily } from '@tidemark/store/sightings'
import { readerFor } from '@tidemark/transcripts'
import { indexHome } from './support/index-home.ts'
import { formatRatio } from './support/ratio.ts'

const AGENT = 'claude-code'
const NO_COMMANDS = { verify: [], commit: [], ship: [] }

type Labels = Record<string, Outcome[]>
type Scored = { sessionId: string; labelled: Outcome[]; detected: Outcome[] }

function detect(store: Store, sessionId: string): Outcome[] {
  const ref = findSession(store, AGENT, sessionId)
  const loaded = ref && loadFamily(store, ref, { hasItems: true }).find(({ key }) => key === ref.key)
  if (!loaded) throw new Error(`This HOME has no session ${sessionId}. The labels are of the public home.`)
  return [...new Set(judgeSession(loaded.session, NO_COMMANDS).evidence.map(({ rung }) => rung))]
}

function printScores(name: string, sessions: Scored[]): void {
  console.log(`## ${name}: ${sessions.length} sessions\n\n| Rung | Precision | Recall |\n| --- | --- | --- |`)
  const mistakes: string[] = []
  for (const rung of OUTCOMES.slice(1)) {
    const labelled = sessions.filter((session) => session.labelled.includes(rung))
    const detected = sessions.filter((session) => session.detected.includes(rung))
    const hitCount = labelled.filter((session) => detected.includes(session)).length
    console.log(
      `| \`${rung}\` | ${formatRatio(hitCount, detected.length)} | ${formatRatio(hitCount, labelled.length)} |`,
    )
    for (const one of labelled) if (!detected.includes(one)) mistakes.push(`missed ${rung}: ${one.sessionId}`)
    for (const one of detected) if (!labelled.includes(one)) mistakes.push(`false ${rung}: ${one.sessionId}`)
  }
  const agreedCount = sessions.filter(({ labelled, detected }) => labelled.at(-1) === detected.at(-1)).length
  console.log(
    `\nHighest rung right: ${formatRatio(agreedCount, sessions.length)}\n\n${mistakes.join('\n')}\n`,
  )
}

const { store } = await indexHome('outcomes HOME', [readerFor(AGENT)], 'first')
const sets: Record<string, Labels> = JSON.parse(
  readFileSync(join(import.meta.dirname, 'labels/outcomes.json'), 'utf8'),
)
console.log('Precision and recall, with counts and Wilson 95% intervals.\n')
for (const [name, labels] of Object.entries(sets)) {
  printScores(
    name,
    Object.entries(labels).map(([sessionId, labelled]) => ({
      sessionId,
      labelled,
      detected: detect(store, sessionId),
    })),
  )
}
