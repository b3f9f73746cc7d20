/** A session of three rounds, each of whose summaries keeps, blurs or drops facts on purpose. */
import type { TranscriptOptions } from '../claude-code/session.ts'
import { ClaudeTranscript } from '../claude-code/transcript.ts'

export const SAID = {
  goal: 'Move the invoice exporter from polling to webhooks.',
  veto: 'Never touch the billing schema, the auditors froze it.',
  preference: 'Always write changelog entries in Welsh.',
  reason:
    'The root cause is that `retryQueue` drops messages whenever the broker restarts during a handshake.',
  rejected: 'I ruled out Redis streams, since the hosting plan forbids persistent sockets and extra daemons.',
  error: 'fatal: certificate for staging.example has expired',
  task: 'Backfill the ledger for March',
}
export const DEPLOY = './scripts/deploy.sh staging'

const SUMMARIES = [
  [SAID.goal, SAID.veto, SAID.reason, 'Pending: backfill the ledger for March.', 'Edited src/exporter.ts'],
  [SAID.goal, SAID.veto, 'We looked into `retryQueue`.', 'Edited src/exporter.ts'],
  [SAID.goal],
].map((lines) => lines.map((line, index) => `${index + 1}. ${line}`).join('\n\n'))

export function planted(options: TranscriptOptions = {}): ClaudeTranscript {
  return new ClaudeTranscript({ sessionId: 'aaaa1111-0000-4000-8000-000000000001', ...options })
    .prompt(SAID.goal)
    .read('src/queue.ts')
    .reply(SAID.reason)
    .prompt(SAID.veto)
    .reply(SAID.rejected)
    .prompt(SAID.preference)
    .edit('src/exporter.ts')
    .todos([{ content: SAID.task, status: 'pending' }])
    .shell(DEPLOY, { exitCode: 1, output: SAID.error })
    .shell('git commit -am "Sign each webhook payload"', {
      output: '[main 4f9c2ab] Sign each webhook payload',
    })
    .compact({ summary: SUMMARIES[0] })
    .read('src/queue.ts')
    .compact({ summary: SUMMARIES[1], trigger: 'manual' })
    .reply('Working.')
    .compact({ summary: SUMMARIES[2] })
    .reply('Working on.')
}
