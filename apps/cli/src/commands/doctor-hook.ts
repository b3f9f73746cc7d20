/** `doctor`'s checks of the advisor. */
import { describeProblem, loadAdvisorSettings } from '@tidemark/config/advisor/load'
import { placesOf } from '@tidemark/config/advisor/paths'
import { countOf, formatDuration } from '@tidemark/contract/words/format'
import { DEFAULT_AGENT } from '@tidemark/hook/agent'
import { keepPresent, loadAllInstallers } from '@tidemark/hook/agents/installers'
import type { Check } from '@tidemark/hook/install/installer'
import { readInstalls } from '@tidemark/hook/install/installs'
import { readFaults } from '@tidemark/hook/state/faults'
import { readerFor } from '@tidemark/transcripts'
import { BUILT } from '../built.ts'

const RECENT_MS = 7 * 86_400_000
const MAX_CAUSES = 5

async function checkInstalls(dataDir: string): Promise<Check[]> {
  const installs = Object.entries(readInstalls(dataDir))
  const all = await loadAllInstallers()
  return all.flatMap((each): Check[] => {
    const { agent, installer } = each
    const installedPaths = installs.flatMap(([path, install]) =>
      (install?.agent ?? DEFAULT_AGENT) === agent ? path : [],
    )
    const checks = installer.check({ dataDir, builtHook: BUILT.hook, installedPaths })
    if (checks.length > 0 || !keepPresent(all).includes(each)) return checks
    return [
      [
        'note',
        `The advisor is not installed in ${readerFor(agent).name}. To add it: tidemark advisor install`,
      ],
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
