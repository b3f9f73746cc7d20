import { createRequire } from 'node:module'

type Saver = typeof import('./saver/main.ts')

/** The saver is a bundle of its own, beside this one: it holds the secret scanner, which is slow to load. */
export const loadSaver = (): Saver => createRequire(import.meta.url)('./saver.cjs') as Saver
