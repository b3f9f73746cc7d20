/** Which user of this machine is at the other end of a connection. Only Linux tells. */
import { readFile } from 'node:fs/promises'
import type { Socket } from 'node:net'

type SocketRow = { localPort: number; remotePort: number; userId: number }

const TABLES = ['/proc/net/tcp', '/proc/net/tcp6']
/** Its number, both addresses with their ports in hex, four columns of state, then the user's id. */
const ROW = /^ *\d+: \w+:(\w+) \w+:(\w+)(?: +\S+){4} +(\d+) /gm

async function listSockets(): Promise<SocketRow[]> {
  const tables = await Promise.all(TABLES.map((path) => readFile(path, 'latin1').catch(() => '')))
  return Array.from(tables.join('').matchAll(ROW), ([, localPort, remotePort, userId]) => ({
    localPort: Number(`0x${localPort}`),
    remotePort: Number(`0x${remotePort}`),
    userId: Number(userId),
  }))
}

/** Whether the system lists the socket that listens on this port, and so will list those that connect to it. */
export async function canTellPeers(port: number): Promise<boolean> {
  return (await listSockets()).some(({ localPort }) => localPort === port)
}

/** False where it cannot be told. */
export async function isOwnUser(socket: Socket): Promise<boolean> {
  // Another machine could choose its port to match a connection made here.
  const { remoteAddress = '', localAddress } = socket
  if (remoteAddress !== localAddress && !remoteAddress.startsWith('127.')) return false
  const peers = (await listSockets()).filter(
    ({ localPort, remotePort }) => localPort === socket.remotePort && remotePort === socket.localPort,
  )
  return peers.length > 0 && peers.every(({ userId }) => userId === process.geteuid?.())
}
