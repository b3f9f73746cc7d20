import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { Filter, TotalsQuery } from '@tidemark/contract/v1/filter'
import { ask, type Report } from '@tidemark/reports/context'
import { BadQuery } from '@tidemark/reports/errors'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import type { ExportName } from './export-names.ts'
import { print, printJson } from '../terminal/output.ts'

type Answer = object | object[]

const everyRow =
  (report: Report<Filter & Paging, Page<object>>): Report<Filter, object[]> =>
  (context, filter) =>
    report(context, { ...filter, offset: 0, limit: Number.MAX_SAFE_INTEGER }).items

const REPORTS: Record<ExportName, () => Promise<Report<TotalsQuery, Answer>>> = {
  totals: async () => (await import('@tidemark/reports/spend/groups')).exportTotalsBy,
  sessions: async () => everyRow((await import('@tidemark/reports/sessions')).exportSessions),
  rounds: async () => everyRow((await import('@tidemark/reports/rounds')).exportRounds),
  requests: async () => everyRow((await import('@tidemark/reports/requests')).exportRequests),
  rebuilds: async () => everyRow((await import('@tidemark/reports/cost/rebuilds')).exportRebuilds),
  limits: async () => everyRow((await import('@tidemark/reports/cost/limits')).exportLimits),
  facts: async () => everyRow((await import('@tidemark/reports/memory/facts')).exportFacts),
}

async function printCsv(name: ExportName, answer: Answer): Promise<void> {
  const [{ toCsv }, shapes] = await Promise.all([
    import('../terminal/csv.ts'),
    import('@tidemark/contract/v1/exports'),
  ])
  const { shape } = {
    totals: Array.isArray(answer) ? shapes.GroupTotals : shapes.Totals,
    sessions: shapes.SessionRow,
    rounds: shapes.RoundRow,
    requests: shapes.RequestRow,
    rebuilds: shapes.RebuildRow,
    limits: shapes.LimitRow,
    facts: shapes.FactRow,
  }[name]
  print(toCsv(Object.keys(shape), [answer].flat()))
}

export async function runExport(
  name: ExportName,
  flags: FilterFlags & Pick<TotalsQuery, 'by'> & { format: 'json' | 'csv' },
): Promise<void> {
  const { by } = flags
  if (by && name !== 'totals')
    throw new BadQuery(`--by groups only totals. Run "tidemark export totals --by ${by}".`)
  const { context, filter } = await prepareQuestion(
    flags,
    (name === 'totals' && by !== 'pull-request') || name === 'requests' || name === 'limits'
      ? 'first'
      : 'second',
  )
  const answer = ask(context, await REPORTS[name](), { ...filter, by })
  if (flags.format === 'csv') await printCsv(name, answer)
  else printJson(answer)
}
