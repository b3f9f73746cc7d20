/** The personal figures, which the hook reads from a file because it never opens the index. */
import { createHash } from 'node:crypto'
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import {
  FIGURES_VERSION,
  type ModelFigures,
  type PersonalFigures,
  toFigures,
} from '@tidemark/advisor/figures'
import type { Cache } from '@tidemark/analysis/bill'
import { DEFAULT_GROWTH_TOKENS } from '@tidemark/analysis/choice'
import { kneeForType } from '@tidemark/analysis/knee'
import { meanGrowthTokens } from '@tidemark/analysis/replay'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { figuresPath } from '@tidemark/config/advisor/paths'
import { GROWTH } from '@tidemark/store/findings/growth'
import { queryModels } from '@tidemark/store/facets'
import { latestRevision } from '@tidemark/store/revisions'
import { ask, type Context } from '../context.ts'
import { loadHabits } from '../cost/habits.ts'
import { findTariff } from '../cost/tariffs.ts'
import { findAgentKnees, findUsualAfterTokens, listAutoRoundTokens } from './own-limits.ts'
import { ADVISED_AGENT } from './sessions.ts'

const CACHES: Cache[] = ['none', 'implicit', 'five-minutes', 'one-hour']
const AUTO_ROUNDS_KEPT = 50

function findModelFigures(context: Context, model: string): ModelFigures {
  const tariffs = CACHES.flatMap((cache) => {
    const tariff = findTariff(context.prices, { model, isFast: false, atMs: context.nowMs(), cache })
    return tariff ? [[cache, tariff]] : []
  })
  const autoRoundTokens = listAutoRoundTokens(context, ADVISED_AGENT, model).slice(-AUTO_ROUNDS_KEPT)
  return { autoRoundTokens, tariffs: Object.fromEntries(tariffs) }
}

function findModels(context: Context): PersonalFigures['models'] {
  return Object.fromEntries(
    queryModels(context.store).map(({ model }) => [model, findModelFigures(context, model)]),
  )
}

function personalFigures(context: Context, models: PersonalFigures['models']): PersonalFigures {
  const { store } = context
  const { finding } = kneeForType(findAgentKnees(context, ADVISED_AGENT), null)
  const { isOwn: _isOwn, ...habits } = loadHabits(context, ADVISED_AGENT)
  const growths = [...GROWTH.query(store, { agent: ADVISED_AGENT }).values()].filter(
    (growth) => growth !== null,
  )
  return {
    version: FIGURES_VERSION,
    kneeTokens: finding.kind === 'knee' ? finding.cut.cutTokens : null,
    usualAfterTokens: findUsualAfterTokens(context, ADVISED_AGENT),
    habits,
    growthTokens: meanGrowthTokens(growths) ?? DEFAULT_GROWTH_TOKENS,
    models,
  }
}

export function readFigures({ dataDir }: Context): PersonalFigures {
  return toFigures(readJsonFile(figuresPath(dataDir)))
}

/** Writes the file, unless neither the index nor any price has changed: the knee can take seconds to find. */
export function refreshFigures(context: Context): void {
  const path = figuresPath(context.dataDir)
  const saved = readJsonFile(path) as { basis?: string } | null
  const changed = ask(
    context,
    () => {
      const models = findModels(context)
      const basis = createHash('sha256')
        .update(JSON.stringify([FIGURES_VERSION, latestRevision(context.store), models]))
        .digest('hex')
      return basis === saved?.basis ? null : { ...personalFigures(context, models), basis }
    },
    undefined,
  )
  if (!changed) return
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const draft = `${path}.${process.pid}`
  writeFileSync(draft, JSON.stringify(changed), { mode: 0o600 })
  renameSync(draft, path)
}
