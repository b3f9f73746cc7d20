import { MAX_PINS_CHARS } from '@tidemark/analysis/memory'
import { projectOf } from '@tidemark/config/checkout'
import { pinsOfProject, readAllPins } from '@tidemark/config/pins/files'
import { foldersOf } from '@tidemark/analysis/sessions'
import type { Pins } from '@tidemark/contract/v1/commands'
import type { Filter } from '@tidemark/contract/v1/filter'
import type { Context } from '../context.ts'
import { findProjects, isOnDisk } from '../projects.ts'

/** A longer text is no rule, and would leave little room for others. */
const MAX_OFFERED_CHARS = MAX_PINS_CHARS / 4

/** Of the filters, only the project applies. */
export function listPins(context: Context, { project }: Filter): Pins {
  const pins = readAllPins(context.dataDir)
  if (!project) return pins
  const folders = findProjects(context, project).flatMap(foldersOf)
  const own = new Set(
    [null, ...folders.map((each) => (isOnDisk(each) ? projectOf(each) : each))].flatMap((each) =>
      pinsOfProject(pins, each),
    ),
  )
  return pins.filter((pin) => own.has(pin))
}

/** For a POSIX shell, or on Windows for PowerShell, which also ends a string at a curly quote. */
function quote(word: string, platform: string): string {
  return `'${platform === 'win32' ? word.replace(/['‘’‚‛]/g, '$&$&') : word.replace(/['\\]/g, "'\\$&'")}'`
}

/** On one line, since a pasted line break or control character would act in the terminal. */
export function writePinCommand(
  { environment }: Context,
  text: string,
  folder: string | null,
): string | null {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  if (line.length > MAX_OFFERED_CHARS || /\p{Cc}/u.test(folder ?? '')) return null
  const where = folder === null ? [] : ['--project', quote(folder, environment.platform)]
  return [
    'tidemark pin',
    ...where,
    ...(line.startsWith('-') ? ['--'] : []),
    quote(line, environment.platform),
  ].join(' ')
}
