/** Checks each cost estimate against recorded values, and prints the figures of a typical round. Takes a HOME. */
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import { querySessions } from '@tidemark/store/queries'
import { loadFamily } from '@tidemark/store/sightings'
import { readerFor } from '@tidemark/transcripts'
import { printErrors } from './costs/errors.ts'
import { printFigures } from './costs/figures.ts'
import { indexHome } from './support/index-home.ts'

const agent = process.argv[3] ?? 'claude-code'
const indexed = await indexHome('costs HOME [AGENT]', [readerFor(agent)], 'second')
const { store } = indexed
const context = { ...indexed, prices: createPriceBook({}), nowMs: Date.now }
const sessions = querySessions(store, {}).flatMap((ref) =>
  loadFamily(store, ref, { hasItems: false }).flatMap(({ key, session }) => (key === ref.key ? session : [])),
)
printErrors(context, sessions)
printFigures(context)
