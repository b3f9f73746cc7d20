import type { Client } from '../agent.ts'

export async function loadClient(agent: string): Promise<Client> {
  return (await import(`../agents/${agent}/client.ts`)).client
}
