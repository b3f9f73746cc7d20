import { createRequire } from 'node:module'

type ContextSaver = typeof import('../context-saver/main.ts')

/** The context saver writes the note and the handoff. It is a bundle of its own, since it holds the secret scanner, which is slow to load. */
export const loadContextSaver = (): ContextSaver =>
  createRequire(import.meta.url)('./saver.cjs') as ContextSaver
