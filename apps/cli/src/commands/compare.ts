import type { ChainComparison } from '@tidemark/contract/pages/chains'
import type { Compare } from '@tidemark/contract/pages/compare'
import type { Knees } from '@tidemark/contract/pages/knee'
import type { SideBySide } from '@tidemark/contract/pages/typical'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf } from '@tidemark/contract/words/format'
import { compareChains } from '@tidemark/reports/comparison/chains'
import { compare } from '@tidemark/reports/comparison/compare'
import { knees } from '@tidemark/reports/comparison/knees'
import { compareOwnCohorts, readCohort } from '@tidemark/reports/comparison/own-cohorts'
import { toCohortComparison, toComparison } from '@tidemark/reports/comparison/promised'
import { sideBySide } from '@tidemark/reports/comparison/side-by-side'
import { ask, type Context } from '@tidemark/reports/context'
import { BadQuery } from '@tidemark/reports/errors'
import { countAutomated } from '@tidemark/reports/sessions'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import {
  describeChains,
  describeCompare,
  describeKnees,
  describeOwnCohorts,
  describeSideBySide,
} from '../terminal/compare.ts'
import { print, printJson, tell } from '../terminal/output.ts'

type CompareFlags = FilterFlags & { json?: true; cohort?: string; against?: string }

type Findings = Compare & { chains: ChainComparison; knees: Knees; sideBySide: SideBySide }

function findings(context: Context, filter: Filter): Findings {
  return {
    ...compare(context, filter),
    chains: compareChains(context, filter),
    knees: knees(context, filter),
    sideBySide: sideBySide(context, filter),
  }
}

function describeFindings(found: Findings): string[] {
  const agents = found.sideBySide.agents.length > 1 ? [describeSideBySide(found.sideBySide)] : []
  return [...describeCompare(found), describeChains(found.chains), ...describeKnees(found.knees), ...agents]
}

export async function runCompare(flags: CompareFlags): Promise<void> {
  const { cohort, against, json } = flags
  if (cohort === undefined && against !== undefined)
    throw new BadQuery('--against needs a --cohort to set against it.')
  for (const text of [cohort, against]) if (text !== undefined) readCohort(text, Date.now())
  const { context, filter } = await prepareQuestion(flags, 'second')
  const foldedCount = filter.automated ? 0 : ask(context, countAutomated, filter)
  if (foldedCount > 0)
    tell(`${countOf(foldedCount, 'automated session')} left out. Add --automated include to compare all.`)
  if (cohort === undefined) {
    const found = ask(context, findings, filter)
    return json ? printJson(toComparison(found)) : print(describeFindings(found).join('\n\n'))
  }
  const cohorts = ask(context, compareOwnCohorts, { ...filter, cohort, against })
  return json ? printJson(toCohortComparison(cohorts)) : print(describeOwnCohorts(cohorts).join('\n\n'))
}
