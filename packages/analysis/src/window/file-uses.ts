import { pairCalls, type ToolUse, writtenPaths } from '../outcomes/index.ts'
import type { Lane, LaneItem } from '../sessions/index.ts'
import { parseCommandLine, resolvePath, type SimpleCommand } from '../text/shell/index.ts'
import { ALL_LINES, type Lines, printedByPipeline } from './printed-lines.ts'

/** These programs print next to nothing, so the output of a line that has them is still the files'. */
const QUIET_PROGRAMS = new Set(['cd', 'pushd', 'popd', 'echo', 'printf', 'pwd', 'true', 'set', 'wc'])
const UNKNOWN_NAME = /[*?$`{]/

type Use = {
  /** Resolved against the session's folder, with forward slashes. */
  path: string
  /** The call, or the attachment by which the client put the file in or said that it changed. */
  item: LaneItem
}

export type FileRead = Use & {
  kind: 'read'
  /** The item that holds the text: the call's result, or the attachment itself. */
  result: LaneItem
  /** Null where they are not known. A read known to cover the whole file runs from 1 to Infinity. */
  lines: Lines | null
  /** This file's part of `result`: an even split if a command prints several, and 0 if it prints other things too. */
  resultShare: number
}

/** `path` is a folder where a command changes files that it does not name. */
type FileEdit = Use & { kind: 'edit' }

export type FileUse = FileRead | FileEdit

function recordedLines({ detail }: LaneItem): Lines | null {
  if (!detail?.range) return null
  const { startLine, lineCount, totalLines } = detail.range
  const last = startLine + lineCount - 1
  return { first: startLine, last: last >= totalLines ? ALL_LINES.last : last }
}

function toEdit(path: string, item: LaneItem): FileEdit {
  return { kind: 'edit', path, item }
}

function toRead(path: string, item: LaneItem, result: LaneItem): FileRead {
  return { kind: 'read', path, item, result, lines: recordedLines(result), resultShare: 1 }
}

function shellUses(call: LaneItem, result: LaneItem, cwd: string): FileUse[] {
  const commands = parseCommandLine(call.text ?? '') ?? []
  const downstream = new Set(commands.map(({ pipedTo }) => pipedTo))
  const uses: FileUse[] = []
  let printsOnlyFiles = true
  const isShown = (command: SimpleCommand): boolean =>
    !downstream.has(command) && !command.isCaptured && !command.isBackground
  for (const command of commands) {
    for (const path of writtenPaths(command)) uses.push(toEdit(resolvePath(cwd, path), call))
    if (!isShown(command)) continue
    const printed = printedByPipeline(command)
    if (!printed || printed.paths.some((path) => UNKNOWN_NAME.test(path))) {
      printsOnlyFiles &&= QUIET_PROGRAMS.has(command.program)
    } else if (result.status !== 'error') {
      for (const name of printed.paths) {
        const path = resolvePath(cwd, resolvePath(command.folder, name))
        uses.push({ kind: 'read', path, item: call, result, lines: printed.lines, resultShare: 0 })
      }
    }
  }
  const reads = uses.filter((use) => use.kind === 'read')
  if (printsOnlyFiles) for (const read of reads) read.resultShare = 1 / reads.length
  return uses
}

function callUses({ call, result }: ToolUse, cwd: string): FileUse[] {
  if (!result || result.status === 'refused' || result.status === 'cancelled') return []
  if (call.tool === 'shell') return shellUses(call, result, cwd)
  const named = call.path ?? result.path
  if (named === null || result.status === 'error') return []
  if (call.tool === 'edit') return [toEdit(resolvePath(cwd, named), call)]
  return call.tool === 'read' ? [toRead(resolvePath(cwd, named), call, result)] : []
}

function attachmentUses(item: LaneItem, cwd: string): FileUse[] {
  if (item.path === null) return []
  if (item.kind === 'file-change') return [toEdit(resolvePath(cwd, item.path), item)]
  return item.kind === 'file' ? [toRead(resolvePath(cwd, item.path), item, item)] : []
}

/** Every successful read of a file and every change to one, in transcript order. `cwd` is the session's folder. */
export function listFileUses(lane: Lane, cwd: string | null): FileUse[] {
  const toolUses = pairCalls(lane)
  const uses: FileUse[] = []
  let passedCount = 0
  for (const entry of lane.entries) {
    const next = toolUses[passedCount]
    if (entry === next?.call) {
      for (const use of callUses(next, cwd ?? '.')) uses.push(use)
      passedCount++
    } else if (entry.type === 'item') uses.push(...attachmentUses(entry, cwd ?? '.'))
  }
  return uses
}
