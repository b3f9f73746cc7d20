/** When the hook was installed or a setting applied, and for how long each held. Events are only ever appended. */

/** What the replay of earlier sessions said that a threshold would do. */
export type Forecast = { costChange: number; roundChange: number }

/** A folder is a hash, so that the log holds no name to mask or forget. Null stands for every folder, agent or model. */
export type Subject = {
  kind: 'hook' | 'auto-compact' | 'advisor'
  agent: string | null
  folder: number | null
  model?: string | null
  /** Folders whose own setting wins. */
  exceptFolders?: number[]
  thresholdTokens?: number
  /** The advisor's settings that were changed, in words. */
  settings?: string
  forecast?: Forecast | null
  /** Nothing recorded the day, so it is that of the hook's earliest trace. */
  isInferred?: boolean
}

export type AppliedEvent = { atMs: number } & (
  | ({ type: 'apply' } & Subject)
  | { type: 'uninstall'; agent: string; folder: number | null }
  | { type: 'undo' | 'disable' | 'enable' }
)

/** `toMs` is infinite while it lasts. */
export type Span = { fromMs: number; toMs: number }

/** `id` is its place in the log. During a pause it was off, or briefly replaced. */
export type Applied = Subject & Span & { id: number; pauses: Span[] }

/** What is taken back and applied again within this time has only paused, as in a re-install. */
export const BRIEF_MS = 86_400_000

export const isOpen = ({ toMs }: Span): boolean => toMs === Infinity

/** Leaves out lines that are not events. */
export function toAppliedEvents(lines: readonly unknown[]): AppliedEvent[] {
  return lines.filter((line): line is AppliedEvent => {
    const { type, atMs, kind } = (line ?? {}) as { type?: string; atMs?: number; kind?: string }
    const isKnown =
      type === 'apply'
        ? ['hook', 'auto-compact', 'advisor'].includes(kind ?? '')
        : ['uninstall', 'undo', 'disable', 'enable'].includes(type ?? '')
    return isKnown && Number.isFinite(atMs) && !Number.isNaN(new Date(atMs ?? 0).getTime())
  })
}

const isSameSubject = (a: Subject, b: Subject): boolean =>
  a.kind === b.kind && a.agent === b.agent && a.folder === b.folder && a.model === b.model

function resume(applied: Applied | undefined, atMs: number): boolean {
  if (!applied || atMs - applied.toMs >= BRIEF_MS) return false
  if (!isOpen(applied)) applied.pauses.push({ fromMs: applied.toMs, toMs: atMs })
  applied.toMs = Infinity
  return true
}

/** In the order in which they were applied. */
export function listApplied(events: AppliedEvent[]): Applied[] {
  const all: Applied[] = []
  const undoable: { applied: Applied; replaced?: Applied }[] = []
  const disabled: Span[] = []
  const end = (span: Span | undefined, atMs: number): void => {
    if (span && isOpen(span)) span.toMs = atMs
  }
  for (const [id, event] of events.entries()) {
    const { atMs } = event
    if (event.type === 'apply') {
      const alike = all.filter((each) => isSameSubject(each, event))
      if (event.kind === 'hook' && resume(alike.at(-1), atMs)) continue
      const [replaced, applied] = [
        alike.find(isOpen),
        { ...event, id, fromMs: atMs, toMs: Infinity, pauses: [] },
      ]
      end(replaced, atMs)
      all.push(applied)
      if (event.kind !== 'hook') undoable.push({ applied, replaced })
    } else if (event.type === 'uninstall') {
      end(
        all.findLast((each) => isSameSubject(each, { ...event, kind: 'hook' })),
        atMs,
      )
    } else if (event.type === 'undo') {
      const undone = undoable.pop()
      end(undone?.applied, atMs)
      resume(undone?.replaced, atMs)
    } else if (event.type === 'enable') end(disabled.at(-1), atMs)
    else if (!disabled.some(isOpen)) disabled.push({ fromMs: atMs, toMs: Infinity })
  }
  for (const { kind, pauses, fromMs, toMs } of all) {
    if (kind === 'auto-compact') continue
    for (const off of disabled)
      if (off.toMs > fromMs && off.fromMs < toMs)
        pauses.push({ ...off, fromMs: Math.max(fromMs, off.fromMs) })
  }
  return all
}
