/** `tidemark report --out`. */
import { existsSync, realpathSync, statSync } from 'node:fs'
import { extname } from 'node:path'
import type { DocumentQuery } from '@tidemark/contract/pages/document'
import { FlooredFilter } from '@tidemark/contract/pages/overview'
import { ask } from '@tidemark/reports/context'
import { writeDocument } from '@tidemark/reports/document/document'
import { BadQuery } from '@tidemark/reports/errors'
import { coverage } from '@tidemark/reports/sources'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { writeOutFile } from '../out-file.ts'
import { absolutePath } from '../setup.ts'

export type ReportFileFlags = FilterFlags & { withNames?: true; yes?: true }

const FORMATS: Record<string, DocumentQuery['format']> = {
  '.html': 'html',
  '.htm': 'html',
  '.md': 'md',
  '.markdown': 'md',
}

const formatOf = (path: string): DocumentQuery['format'] | undefined => FORMATS[extname(path).toLowerCase()]

/** No transcript and no file of the index has a report's extension, unless by a link or as a source of its own. */
function refuseOtherFile(path: string, sources: string[]): void {
  if (!existsSync(path) || !statSync(path).isFile()) return
  const realPath = realpathSync(path)
  if (sources.some((source) => existsSync(source) && realpathSync(source) === realPath))
    throw new BadQuery(`${path} is read as a transcript. Choose another name.`)
  if (!formatOf(realPath) || statSync(path).nlink > 1)
    throw new BadQuery(`${path} is a link to another file. Choose another name.`)
}

export async function writeReportFile(out: string, flags: ReportFileFlags): Promise<void> {
  const path = absolutePath(out)
  const format = formatOf(path)
  if (!format) throw new BadQuery(`--out "${out}" must name a file that ends in .html or .md.`)
  const { context, filter } = await prepareQuestion(flags, 'second')
  refuseOtherFile(
    path,
    coverage(context).folders.map((source) => source.path),
  )
  const withNames = flags.withNames ?? false
  const { text } = ask(context, writeDocument, { ...FlooredFilter.parse(filter), format, withNames })
  await writeOutFile(path, text, flags, withNames)
}
