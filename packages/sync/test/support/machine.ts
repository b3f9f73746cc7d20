/** A scratch home and index that syncs in this process, by the steps of `tidemark sync --yes`. */
import { join } from 'node:path'
import { spellingKey } from '@tidemark/analysis/sessions'
import { planForget } from '@tidemark/reports/forget-plan'
import { forget } from '@tidemark/store/upkeep'
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import { indexWith } from '@tidemark/indexer/index-once'
import {
  closeStore,
  findCorruption,
  indexPath,
  openForReading,
  withConnection,
} from '@tidemark/store/database'
import { expect, onTestFinished } from 'vitest'
import { ROUTES } from '../../../../apps/server/src/routes/all.ts'
import { scratchHome } from '../../../indexer/test/support/scratch-home.ts'
import { agree, preview } from '../../src/consent.ts'
import { passOnForgetting } from '../../src/forgetting.ts'
import { connect } from '../../src/postgres/index.ts'
import { pull } from '../../src/pull.ts'
import { push } from '../../src/push.ts'
import type { SyncSettings } from '../../src/settings.ts'
import type { Team } from '../../src/team.ts'
import { describeLeftOut } from '../../src/words.ts'
import type { TestDatabase } from './postgres.ts'

type Transcript = { write(home: string): unknown }
export type Machine = ReturnType<typeof machineOf>

const nothing = async () => {}

export function machineOf(name: string, url: string, ...transcripts: Transcript[]) {
  const scratch = scratchHome()
  const { home, environment } = scratch
  const write = (path: string, text: string) => scratch.write(path, text)
  // A temporary index has no backup, which would take as long as the rest.
  const options = { ...scratch.options, isTemporary: true }
  const settings: SyncSettings = { url, machineName: name, exclude: [], projectNames: {}, userPrices: {} }
  for (const transcript of transcripts) transcript.write(home)

  let reader = null
  function close() {
    if (reader) closeStore(reader)
    reader = null
  }
  onTestFinished(close)

  async function index(before = nothing, after = nothing) {
    close()
    const failure = await indexWith(
      { before, after },
      { ...options, userPrices: settings.userPrices },
      () => {},
    )
    expect(failure).toBeNull()
  }

  /** Asks as the server does. `path` follows `/api/`. */
  async function ask(path: string, query = {}, params = {}) {
    const route = ROUTES.find((each) => each.path === `/api/${path}`)
    const store = (reader ??= openForReading(options))
    const prices = createPriceBook(settings.userPrices)
    const context = { ...options, store, prices, environment, nowMs: () => Date.UTC(2026, 5, 1) }
    const answer = await route.report(context, { ...route.query?.parse(query), ...params })
    return JSON.parse(JSON.stringify(route.answer.parse(answer)))
  }

  return {
    home,
    options,
    settings,
    write,
    index,
    close,
    /** As `tidemark forget` does, with no connection. */
    async forget(query: { session?: string; project?: string }) {
      await index(nothing, async (store) => {
        const { sessions, project } = planForget(
          { ...options, store, prices: createPriceBook({}), environment, nowMs: Date.now },
          query,
        )
        forget(store, {
          sessions,
          projectKeys: project?.folders.map(spellingKey) ?? [],
          roots: project?.roots,
        })
      })
    },
    /** Makes a repository, and returns its folder. */
    checkOut(folder: string, remote: string) {
      write(`${folder}/.git/config`, `[remote "origin"]\n\turl = ${remote}\n`)
      return join(home, folder)
    },
    ask,
    list: async (what: string, query = {}) => (await ask(`v1/${what}`, { limit: '1000', ...query })).items,
    totals: () => ask('v1/totals'),
    findCorruption: () => withConnection(indexPath(options.dataDir), 'read', findCorruption),

    /** `interfere` gives the calls to make in place of the real ones. */
    async sync(interfere = (_team: Team): Partial<Team> => ({})) {
      const real = await connect(settings.url)
      const team = { ...real, ...interfere(real) }
      let [pulled, erased, pushed] = [null, null, null]
      await index(
        async (store) => {
          pulled = await pull(store, settings, team, () => {})
          erased = await passOnForgetting(store, team)
        },
        async (store) => {
          agree(store, settings, team)
          if (team.canWrite) pushed = await push(store, settings, team)
        },
      ).finally(() => real.close())
      return {
        sent: pushed?.sessionCount ?? 0,
        received: pulled.sessionCount,
        erased: erased.erasedCount + (pushed?.withdrawnCount ?? 0),
        removed: pulled.removedCount,
        problem: describeLeftOut(pulled, erased, pushed),
      }
    },

    async dryRun() {
      const lines: string[] = []
      await index(nothing, async (store) => void preview(store, settings, (line) => lines.push(line)))
      return lines
    },
  }
}

export const NOTHING_NEW = { sent: 0, received: 0, erased: 0, removed: 0, problem: null }

/** Syncs each in turn until none has anything to do, which may take three turns. */
export async function settle(...machines: Machine[]) {
  for (let turn = 0; turn < 4; turn++) {
    const results = []
    for (const machine of machines) results.push(await machine.sync())
    if (results.every(({ sent, received, erased, removed }) => sent + received + erased + removed === 0))
      return
  }
  throw new Error('The machines go on sending each other sessions.')
}

/** The views' sums, under the names of `export totals`. */
export async function sumViews({ query }: TestDatabase) {
  const sum = (column: string) => `coalesce(sum(${column}), 0)::float8`
  const sums = `${sum('requests')} as "requestCount", ${sum('input_tokens')} as "inputTokens",
    ${sum('output_tokens')} as "outputTokens", ${sum('cache_read_tokens')} as "cacheReadTokens",
    ${sum('cache_write_tokens')} as "cacheWriteTokens"`
  const [[bySession], [byDay], [{ roundCount }]] = await Promise.all([
    query(`select count(*)::int as "sessionCount", ${sum('rounds')} as "roundCount", ${sums} from sessions`),
    query(`select ${sums} from daily_usage`),
    query('select count(*)::int as "roundCount" from rounds'),
  ])
  expect(bySession).toMatchObject({ ...byDay, roundCount })
  return bySession
}
