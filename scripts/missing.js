// What a task has yet to download, one line each. This runs before anything is installed, so it is plain JavaScript.
import { existsSync } from 'node:fs'
import { BROWSER_INSTALLERS, findBrowser } from './find-browser.js'
import { CLIENTS, clientFolder, findClient, pinnedPackage } from './find-client.js'
import { OLDEST_NODE, OLDEST_NODE_FOLDER, OLDEST_NODE_PATH } from './find-node.js'

/** @param {import('./find-client.js').ClientName[]} names */
export const missingClients = (names) =>
  names
    .filter((name) => !findClient(name))
    .map(
      (name) => `${pinnedPackage(name)} (${CLIENTS[name].megabytes} MB) from npm, into ${clientFolder(name)}`,
    )

export const missingBrowser = () =>
  findBrowser() ? [] : [`Chromium, with: ${BROWSER_INSTALLERS.join(', or else: ')}`]

export const missingNode = () =>
  existsSync(OLDEST_NODE_PATH)
    ? []
    : [
        `Node ${OLDEST_NODE} from npm, into ${OLDEST_NODE_FOLDER}, for tests that install Tidemark into scratch folders`,
      ]
