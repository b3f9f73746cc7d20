import type { Conversation } from '../agent.ts'

export async function loadConversation(agent: string): Promise<Conversation> {
  return (await import(`../agents/${agent}/conversation.ts`)).conversation
}
