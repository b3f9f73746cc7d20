/** A bundle copies libraries, and their licences ask that the notice goes with each copy. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const LIBRARY_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim())
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`)
  const credit = `The package has no licence file.${author ? ` Its author is ${author.name ?? author}.` : ''}`
  return [`== ${name} ${version} (${license ?? 'see below'})`, ...(texts.length > 0 ? texts : [credit])].join(
    '\n\n',
  )
}

/** The notice of every library that one of these files belongs to. */
export function collectLicences(bundledFiles: string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => LIBRARY_FOLDER.exec(file) ?? []))
  const notices = new Set(Array.from(folders, noticeOf))
  return `${['Tidemark is built with these libraries.', ...[...notices].toSorted()].join('\n\n\n')}\n`
}
