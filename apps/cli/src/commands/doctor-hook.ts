/** `doctor`'s checks of the advisor. */
import { describeProblem, loadAdvisorSettings } from '@tidemark/config/advisor/load'
import { placesOf } from '@tidemark/config/advisor/paths'
import { countOf, formatDuration } from '@tidemark/contract/words/format'
import { DEFAULT_AGENT } from '@tidemark/hook/agent'
import { type AgentInstaller, keepPresent, loadAllInstallers } from '@tidemark/hook/agents/installers'
import type { Check } from '@tidemark/hook/install/installer'
import { readInstalls } from '@tidemark/hook/install/installs'
import { readFaults } from '@tidemark/hook/state/faults'
import { readLastCallMs } from '@tidemark/hook/state/last-call'
import { readerFor } from '@tidemark/transcripts'
import { BUILT } from '../built.ts'

const RECENT_MS = 7 * 86_400_000
const MAX_CAUSES = 5

/** Whether the hook is installed, trusted and seen working. Where no check passed, they say why themselves. */
function summarise(
  { agent, installer: { trust } }: AgentInstaller,
  checks: Check[],
  dataDir: string,
): Check[] {
  if (!checks.some(([level]) => level === 'ok')) return []
  const installed = `${readerFor(agent).name}: the hook is installed`
  const lastCallMs = readLastCallMs(dataDir, agent)
  const seen =
    lastCallMs === null
      ? 'not yet seen working in a session'
      : `last seen working ${formatDuration(Math.max(0, Date.now() - lastCallMs))} ago`
  if (trust && !trust.isGiven()) return [['warn', `${installed}, not trusted, and ${seen}. ${trust.step}`]]
  return [
    [
      lastCallMs === null ? 'note' : 'ok',
      `${installed}${trust ? ', trusted,' : ' (it needs no trust step),'} and ${seen}.`,
    ],
  ]
}

async function checkInstalls(dataDir: string): Promise<Check[]> {
  const installs = Object.entries(readInstalls(dataDir))
  const all = await loadAllInstallers()
  return all.flatMap((each): Check[] => {
    const { agent, installer } = each
    const installedPaths = installs.flatMap(([path, install]) =>
      (install?.agent ?? DEFAULT_AGENT) === agent ? path : [],
    )
    const checks = installer.check({ dataDir, builtHook: BUILT.hook, installedPaths })
    const { name } = readerFor(agent)
    if (checks.length > 0) return [...summarise(each, checks, dataDir), ...checks]
    if (!keepPresent(all).includes(each)) return []
    return [
      ['note', `${name}: the hook is not installed. To add it: tidemark advisor install --agent ${agent}`],
    ]
  })
}

function checkFaults(dataDir: string): Check[] {
  const recent = readFaults(dataDir)
    .filter(({ atMs }) => Date.now() - atMs < RECENT_MS)
    .reverse()
  return [...new Set(recent.map(({ cause }) => cause))].slice(0, MAX_CAUSES).map((cause) => {
    const own = recent.filter((fault) => fault.cause === cause)
    const age = formatDuration(Date.now() - (own[0]?.atMs ?? 0))
    return ['warn', `The hook met a fault ${countOf(own.length, 'time')}, last ${age} ago: ${cause}`]
  })
}

export async function checkAdvisor(dataDir: string): Promise<Check[]> {
  const { origins, problems } = loadAdvisorSettings(placesOf(dataDir, process.cwd()))
  const off = origins.filter(({ key, value }) => key === 'enabled' && value === false)
  return [
    ...(await checkInstalls(dataDir)),
    ...off.map(({ file }): Check => ['note', `The advisor is switched off by ${file}.`]),
    ...problems.map((problem): Check => ['warn', describeProblem(problem)]),
    ...checkFaults(dataDir),
  ]
}
