import { join } from 'node:path'

/** The install tests run Tidemark on the oldest Node that it supports. */
export const OLDEST_NODE = '20.19.0'
export const OLDEST_NODE_FOLDER = join(import.meta.dirname, '../node_modules/.cache', `node-${OLDEST_NODE}`)
export const OLDEST_NODE_PATH = join(OLDEST_NODE_FOLDER, 'node_modules/node/bin/node')
