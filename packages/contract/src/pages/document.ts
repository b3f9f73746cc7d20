/** `GET /api/internal/document` with `DocumentQuery`: the findings as a file to send. */
import { z } from 'zod'
import { FlooredFilter } from './overview.ts'

export const DocumentQuery = FlooredFilter.extend({
  format: z.enum(['html', 'md']).default('html'),
  withNames: z.stringbool().default(false),
})
export type DocumentQuery = z.infer<typeof DocumentQuery>

export const Document = z.object({ fileName: z.string(), text: z.string() })
export type Document = z.infer<typeof Document>
