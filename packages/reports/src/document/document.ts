/** The findings as one file to send to someone who has never seen Tidemark. */
import type { Document, DocumentQuery } from '@tidemark/contract/pages/document'
import { isPeriod } from '@tidemark/contract/words/spend'
import { changes } from '../changes.ts'
import { compare } from '../comparison/compare.ts'
import type { Context } from '../context.ts'
import { cost } from '../cost/cost.ts'
import { localDay } from '../dates.ts'
import { memory } from '../memory/memory.ts'
import { overview } from '../overview.ts'
import { listProjects } from '../projects.ts'
import { listSpend } from '../spend/groups.ts'
import { toHtml } from './html.ts'
import { describeSample, listLead } from './lead.ts'
import { toMarkdown } from './markdown.ts'
import { describeFilters } from './names.ts'
import type { Outline } from './outline.ts'
import { aftermathSection, changesSection, memorySection, rebuildsSection } from './sections.ts'
import { type ListRows, spendSection, workSection } from './spend.ts'

const INTRODUCTION =
  'When a conversation with a coding agent outgrows the model’s context window, the agent swaps it for a summary: a compaction.'
const LEGEND =
  'The figures come from the agents’ transcripts, and “you” is whoever ran them. Dollars are API list prices, not what a subscription charges. A figure with ~ is an estimate, or leaves out a part that is unknown. A dash is unknown: it has no price, or the transcripts do not record it.'

function outlineDocument(context: Context, { withNames, ...filter }: DocumentQuery): Outline {
  const found = overview(context, filter)
  const filters = describeFilters(context, filter, withNames)
  const names = withNames ? 'It holds names, but no prompt.' : 'It names no project, path or prompt.'
  const made = `Made by Tidemark on ${localDay(context.nowMs())}. ${names}`
  const top = { headline: found.headline, detail: describeSample(found), filters }
  if (found.sessionCount + found.belowFloorCount + found.automatedCount === 0) {
    const introduction = `Tidemark reads the transcripts of coding agents, and found none${filters.length > 0 ? ' that match these filters' : ''}.`
    return { ...top, lead: [], introduction, sections: [], notes: [made] }
  }
  const costs = cost(context, filter)
  const listRows: ListRows = (by) =>
    listSpend(context, {
      ...filter,
      by,
      sort: isPeriod(by) ? 'at' : 'cost',
      order: 'desc',
      offset: 0,
      limit: Infinity,
    }).items
  const sections = [
    changesSection(changes(context, filter), withNames),
    spendSection(costs, found, listRows, withNames),
    withNames
      ? workSection(listRows, new Map(listProjects(context).map(({ id, label }) => [id, label])))
      : null,
    rebuildsSection(costs),
    found.roundCount > 0 ? memorySection(memory(context, filter)) : null,
    found.roundCount > 0 ? aftermathSection(compare(context, filter)) : null,
  ]
  return {
    ...top,
    lead: listLead(found, costs),
    introduction: INTRODUCTION,
    sections: sections.filter((section) => section !== null),
    notes: [LEGEND, made],
  }
}

export function writeDocument(context: Context, query: DocumentQuery): Document {
  const render = query.format === 'md' ? toMarkdown : toHtml
  return {
    fileName: `tidemark-report-${localDay(context.nowMs())}.${query.format}`,
    text: render(outlineDocument(context, query)),
  }
}
