/** The personal figures, which the hook reads from a file for each agent because it never opens the index. */
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { FIGURES_VERSION, type ModelFigures, type PersonalFigures } from '@tidemark/advisor/figures'
import type { Cache, Tariff } from '@tidemark/analysis/cost'
import { sumOf } from '@tidemark/analysis/lists'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { figuresPath } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import { agentState } from '@tidemark/store/derived'
import { scanSessions } from '@tidemark/store/queries'
import { READERS } from '@tidemark/transcripts'
import type { PriceOption } from '@tidemark/transcripts/events'
import { ask, type Context } from '../context.ts'
import { loadGrowthTokens, loadHabits } from '../cost/habits.ts'
import { findTariff } from '../cost/tariffs.ts'
import { onThisMachine } from '../machines.ts'
import { createMemory } from '../remember.ts'
import { isLive } from '../sessions.ts'
import { findKneeTokens, findUsualAfterTokens, listOwnRoundTokens } from './own-limits.ts'
import { listOwnModels } from './sessions.ts'

const CACHES: Cache[] = ['none', 'implicit', 'five-minutes', 'one-hour']

const remember = createMemory<Omit<PersonalFigures, 'version' | 'models'>>(READERS.length)

function findModelFigures(context: Context, agent: string, model: string): ModelFigures {
  const tariffsWith = (priceOption: PriceOption | null): Partial<Record<Cache, Tariff>> =>
    Object.fromEntries(
      CACHES.flatMap((cache) => {
        const call = { model, isFast: false, priceOption, atMs: context.nowMs(), cache }
        const tariff = findTariff(context.prices, call)
        return tariff ? [[cache, tariff]] : []
      }),
    )
  const tariffs = {
    standard: tariffsWith(null),
    flex: tariffsWith('flex'),
    'us-only': tariffsWith('us-only'),
  }
  return { autoRoundTokens: listOwnRoundTokens(context, agent, model), tariffs }
}

function findModels(context: Context, agent: string): PersonalFigures['models'] {
  return Object.fromEntries(
    listOwnModels(context, agent).map((model) => [model, findModelFigures(context, agent, model)]),
  )
}

/** The slow ones are found again when a session has gone quiet, rather than at every line that a live one appends. */
function personalFigures(
  context: Context,
  agent: string,
  models: PersonalFigures['models'],
): PersonalFigures {
  const { store } = context
  const analysed = scanSessions(store, onThisMachine(context, { agent, isAutomated: false }), [
    'outcome',
    'endedAtMs',
    'eventCount',
  ]).filter(({ outcome }) => outcome !== null)
  const quiet = analysed.filter((session) => !isLive(context, session))
  const slow = remember(store, [agent, analysed.length, sumOf(quiet, ({ eventCount }) => eventCount)], () => {
    const { isOwn: _isOwn, ...habits } = loadHabits(context, agent)
    return {
      kneeTokens: findKneeTokens(context, agent),
      usualAfterTokens: findUsualAfterTokens(context, agent),
      habits,
      growthTokens: loadGrowthTokens(context, agent),
    }
  })
  return { version: FIGURES_VERSION, ...slow, models }
}

/** The figures for a page's advice. The hook is handed the same ones, so that the two cannot disagree. */
export function shareFigures(context: Context, agent: string): PersonalFigures {
  const figures = personalFigures(context, agent, findModels(context, agent))
  const path = figuresPath(context.dataDir, agent)
  try {
    // A file with the same figures keeps its basis, which spares the next index the search for the knee.
    const { basis: _basis, ...saved } = (readJsonFile(path) ?? {}) as { basis?: string }
    if (!isDeepStrictEqual(saved, figures)) writePrivateFile(path, JSON.stringify(figures))
  } catch {
    // The indexer reports a data folder that cannot be written, and the page still has its answer.
  }
  return figures
}

/** Writes the file, unless neither the agent's sessions nor any price has changed: the knee can take seconds to find. */
function refreshAgent(context: Context, agent: string): void {
  const path = figuresPath(context.dataDir, agent)
  const saved = readJsonFile(path) as { basis?: string } | null
  const changed = ask(
    context,
    () => {
      const models = findModels(context, agent)
      const basis = createHash('sha256')
        .update(JSON.stringify([FIGURES_VERSION, agentState(context.store, agent), models]))
        .digest('hex')
      return basis === saved?.basis ? null : { ...personalFigures(context, agent, models), basis }
    },
    undefined,
  )
  if (changed) writePrivateFile(path, JSON.stringify(changed))
}

export function refreshFigures(context: Context): void {
  for (const { agent } of READERS) refreshAgent(context, agent)
}
