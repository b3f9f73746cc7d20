/** Times the tracing of facts on one 70 MB session, made by joining the largest Claude Code transcripts of a HOME. */
import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { indexOnce } from '@tidemark/indexer/index-once'
import type { Pass } from '@tidemark/store/derived'
import { homeArgument, scratchFolder, scratchIndex } from './support/index-home.ts'

const SESSION_BYTES = 70_000_000
const SESSION_ID = '00000000-0000-4000-8000-000000000070'

const projects = join(homeArgument('extraction HOME'), '.claude/projects')
const parts = readdirSync(projects, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.jsonl') && !name.includes('agent-'))
  .map((name) => join(projects, name))
  .sort((a, b) => statSync(b).size - statSync(a).size)
const path = join(scratchFolder(), `${SESSION_ID}.jsonl`)
for (const part of parts) {
  appendFileSync(path, readFileSync(part, 'utf8').replace(/(?<="sessionId": ?")[\w-]+/g, SESSION_ID))
  if (statSync(path).size >= SESSION_BYTES) break
}

const options = scratchIndex([{ path, agent: 'claude-code', origin: 'default' }])
async function timeSeconds(pass: Pass): Promise<number> {
  const startMs = performance.now()
  await indexOnce(options, pass, () => {})
  return (performance.now() - startMs) / 1000
}
const [first, second] = [await timeSeconds('first'), await timeSeconds('second')]
console.log(
  `${Math.round(statSync(path).size / 1e6)} MB: first pass ${first.toFixed(1)} s; the whole second pass, with the facts, ${second.toFixed(1)} s (${(second / first).toFixed(1)} times).`,
)
