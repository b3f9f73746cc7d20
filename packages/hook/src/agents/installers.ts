import { DEFAULT_AGENT } from '../agent.ts'
import type { Installer } from '../install/installer.ts'
import { HOOK_AGENTS } from './list.ts'

export type AgentInstaller = { agent: string; installer: Installer }

async function loadInstaller(agent: string): Promise<Installer> {
  return (await import(`../agents/${agent}/installer.ts`)).installer
}

export function loadAllInstallers(): Promise<AgentInstaller[]> {
  return Promise.all(HOOK_AGENTS.map(async (agent) => ({ agent, installer: await loadInstaller(agent) })))
}

/** The agents that the user has. With none, it is the default one, which may not have been started yet. */
export function keepPresent(all: AgentInstaller[]): AgentInstaller[] {
  const present = all.filter(({ installer }) => installer.isPresent())
  return present.length > 0 ? present : all.filter(({ agent }) => agent === DEFAULT_AGENT)
}
