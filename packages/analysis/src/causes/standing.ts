/** What a session had loaded before the first word, as far as its transcript says, and which of it was used. */
import type { StandingPart } from '@tidemark/transcripts/events'
import type { Lane, LaneItem, Session } from '../sessions/index.ts'
import { estimateTokensFor, type FileUse } from '../window/index.ts'

const PARTS: StandingPart[] = ['system-prompt', 'tools', 'instructions', 'skills', 'mcp', 'agents']
/** A server that is slow to start is announced a few requests late. */
const OPENING_REQUEST_COUNT = 3

/** `name` is null for the text of a part that belongs to no named skill, server or file. */
export type Piece = { part: StandingPart; name: string | null; tokens: number }

export type Standing = {
  /** The size of the main lane's first request, less the user's first words. */
  tokens: number
  pieces: Piece[]
}

export const pieceKey = ({ part, name }: Pick<Piece, 'part' | 'name'>): string => `${part}/${name ?? ''}`

function piecesOf({ name, chars, detail }: LaneItem, model: string | null): Piece[] {
  const part = PARTS.find((known) => known === name)
  if (!part) return []
  const named = detail?.pieces ?? []
  if (named.length === 0) return [{ part, name: null, tokens: estimateTokensFor(model, chars) }]
  return named.map((piece) => ({ part, name: piece.name, tokens: estimateTokensFor(model, piece.chars) }))
}

export function listPieces({ entries, requests }: Lane): Piece[] {
  const pieces = new Map<string, Piece>()
  const seen = new Set<string>()
  for (const entry of entries) {
    if (entry.requestsBefore > (entry.type === 'round' ? 0 : OPENING_REQUEST_COUNT)) break
    if (entry.type === 'round' || entry.kind !== 'standing') continue
    for (const piece of piecesOf(entry, requests[0]?.model ?? null)) {
      // A client may record the same listing twice, which is still sent once.
      const [key, sighting] = [pieceKey(piece), `${pieceKey(piece)} ${piece.tokens}`]
      if (!seen.has(sighting))
        pieces.set(key, { ...piece, tokens: piece.tokens + (pieces.get(key)?.tokens ?? 0) })
      seen.add(sighting)
    }
  }
  return [...pieces.values()]
}

/** A plugin's skill may be called with its prefix or without. */
const shortName = (name: string): string => name.slice(name.lastIndexOf(':') + 1).replace(/^[/$]/, '')

/** The key by which a piece is matched with its uses. */
export function usedKey({ part, name }: Pick<Piece, 'part' | 'name'>): string {
  return pieceKey({ part, name: part === 'skills' ? shortName(name ?? '') : name })
}

/** The skills and servers that a session used itself, as `usedKey`s. Some agents use a skill by reading its file. */
export function listUsed({ lanes }: Session, fileUses: FileUse[]): string[] {
  const used = new Set<string>()
  for (const { item, path } of fileUses) {
    const name = /([^/]+)\/SKILL\.md$/.exec(path.slice(-200))?.[1]
    if (name && !item.isInherited) used.add(usedKey({ part: 'skills', name }))
  }
  for (const entry of lanes.flatMap(({ entries }) => entries)) {
    if (entry.type === 'round' || entry.isInherited) continue
    if (entry.detail?.uses) used.add(usedKey(entry.detail.uses))
    if (entry.kind === 'command') used.add(usedKey({ part: 'skills', name: entry.name }))
  }
  return [...used].sort()
}
