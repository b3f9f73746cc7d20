import type { Protocol } from '../agent.ts'

export async function loadProtocol(agent: string): Promise<Protocol> {
  return (await import(`../agents/${agent}/protocol.ts`)).protocol
}
