import type { Work } from './work.ts'
import { writeCode } from './workspace.ts'

const EXCERPT_LINES = 6

export function readFile(work: Work): void {
  const { random, style } = work
  const isWhole = random.chance(style.wholeReadShare)
  const file = work.pickFile(isWhole ? 0.01 : 0.2)
  const request = work.beginRequest()
  if (random.chance(0.015)) {
    work.lane.read(file.path.replace('.', 's.'), { ...request, error: 'File does not exist.' })
    return
  }
  const all = work.workspace.linesOf(file)
  const start = isWhole ? 0 : random.integer(0, Math.floor(all.length * 0.7))
  const lines = isWhole ? all : all.slice(start, start + random.skewed(style.readLines, 0.6))
  work.lane.read(file.path, {
    ...request,
    content: lines.join('\n'),
    startLine: start + 1,
    totalLines: all.length,
  })
  work.notes.noteFile(file.path, { excerpt: all.slice(0, EXCERPT_LINES).join('\n'), isEdited: false })
}

export function editFile(work: Work): void {
  const { random, workspace } = work
  const file = work.pickFile(work.style.longFileShare)
  const request = work.beginRequest()
  const before = workspace.linesOf(file)
  const start = before.indexOf('', random.integer(0, before.length - 1)) + 1
  const lineCount = random.skewed(work.style.editLines, 0.7)
  const nextBlank = before.indexOf('', start + Math.floor(lineCount / 2))
  const removed = before.slice(start, nextBlank < 0 ? undefined : nextBlank)
  const added = writeCode(file, lineCount, random)
  const change = { oldText: removed.join('\n'), newText: added.join('\n'), startLine: start + 1 }
  if (random.chance(0.03)) {
    work.lane.edit(file.path, { ...request, ...change, error: 'String to replace not found in file.' })
    return
  }
  // One character beyond Latin-1 makes a whole line slower to decode, and half of real bytes are on such lines.
  const heading = work.style.isWordy && random.chance(0.9) ? '// — generated —\n' : ''
  work.lane.edit(file.path, { ...request, ...change, originalFile: heading + before.join('\n') })
  workspace.save(file.path, before.toSpliced(start, removed.length, ...added))
  work.notes.noteFile(file.path, { excerpt: added.slice(0, 2 * EXCERPT_LINES).join('\n'), isEdited: true })
}

export function createFile(work: Work): void {
  const { random, workspace } = work
  const file = work.pickFile()
  const request = work.beginRequest()
  const path = workspace.project.toolchain.testPath(file.subject, work.say(['{verb}_{field}']))
  const lines = writeCode(file, random.skewed(6 * work.style.editLines, 0.6), random)
  work.lane.create(path, lines.join('\n'), request)
  workspace.save(path, lines)
  work.notes.noteFile(path, { excerpt: lines.slice(0, EXCERPT_LINES).join('\n'), isEdited: true })
}

/** A word from the project, and the lines of a few files that hold it. */
export function findMatches(work: Work): { pattern: string; matches: string[] } {
  const pattern = work.say(['{field}', '{verb}', '{Field}'])
  const matches = Array.from({ length: work.random.integer(3, 6) }, () => work.pickFile()).flatMap((file) =>
    work.workspace
      .linesOf(file)
      .flatMap((line, index) => (line.includes(pattern) ? `${file.path}:${index + 1}:${line}` : [])),
  )
  return { pattern, matches: matches.slice(0, Math.round(work.style.readLines / 3)) }
}

export function searchFiles(work: Work): void {
  const { pattern, matches } = findMatches(work)
  work.lane.search(pattern, matches, work.beginRequest())
}
