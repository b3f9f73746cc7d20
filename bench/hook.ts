/** Times the installed hook against a bare Node start: `npm run bench -- hook [AGENT…]`. */
import { HOOK_AGENTS } from '@tidemark/hook/agents/list'
import { findAgent } from '../packages/reports/src/scope.ts'
import { timeAgents } from './hook/each-agent.ts'

const named = process.argv.slice(2).map(findAgent)
await timeAgents(named.length > 0 ? named : HOOK_AGENTS)
if (named.length === 0) await import('./hook/large-transcript.ts')
