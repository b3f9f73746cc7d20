import { join } from 'node:path'
import { writeFile } from './files.ts'

/** `path` is relative to a HOME and uses forward slashes. */
export type SimulatedFile = { path: string; text: string }

/** Files of JSON lines that only ever grow. */
export class FileSet {
  bytes = 0
  recordCount = 0
  private readonly linesByPath = new Map<string, Buffer[]>()
  private readonly writtenLineCounts = new Map<string, number>()

  append(path: string, record: object): Buffer {
    const line = Buffer.from(`${JSON.stringify(record)}\n`)
    const lines = this.linesByPath.get(path)
    if (lines) lines.push(line)
    else this.linesByPath.set(path, [line])
    this.bytes += line.length
    this.recordCount += 1
    return line
  }

  list(): SimulatedFile[] {
    return [...this.linesByPath].map(([path, lines]) => ({ path, text: Buffer.concat(lines).toString() }))
  }

  /** The first write to a home replaces each file; later ones append only the new lines. */
  write(home: string): void {
    for (const [path, lines] of this.linesByPath) {
      const target = join(home, path)
      const writtenCount = this.writtenLineCounts.get(target) ?? 0
      if (writtenCount === lines.length) continue
      writeFile(target, Buffer.concat(lines.slice(writtenCount)), writtenCount ? 'a' : 'w')
      this.writtenLineCounts.set(target, lines.length)
    }
  }
}
