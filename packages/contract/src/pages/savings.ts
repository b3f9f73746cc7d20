import { z } from 'zod'
import { Money } from './common.ts'

/** One change that the user could make, and what it would have saved on the sessions in scope. */
export const Saving = z.object({
  id: z.string().describe('Stable, such as "many-tasks"'),
  /** No title, evidence or remedy names a project, path or prompt, so they are safe to show with privacy on. */
  title: z.string().describe('The change, as a short imperative without a full stop'),
  evidence: z.string().describe('One sentence on what was found'),
  remedy: z.string().describe('One or two sentences on how to make the change'),
  paste: z.string().nullable().describe('A setting or command that makes the change'),
  /** The model id that the title and the evidence quote, if they do. */
  model: z.string().optional(),
  saving: Money.describe('What the change would have saved, net of what it costs; always an estimate'),
  /** Where the evidence is: a page, and the id of a section on it. */
  page: z.enum(['cost', 'window']),
  section: z.string(),
  topic: z.string().describe('The heading of docs/costs.md that gives the formula, as a slug'),
})
export type Saving = z.infer<typeof Saving>

/** `GET /api/internal/recommendation`: what to do about auto-compaction, whatever the filters. */
export const Recommendation = z.object({
  headline: z.string(),
  change: Saving.nullable(),
  /** Those of other agents and models, which would have saved less. */
  otherChanges: z.array(Saving),
  /** A sentence for each agent whose threshold cannot be set. */
  notes: z.array(z.string()),
})
export type Recommendation = z.infer<typeof Recommendation>
