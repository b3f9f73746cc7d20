import { type AddressInfo, isIPv6 } from 'node:net'
import type { buildApp } from '@tidemark/server/app'
import { DEFAULT_PORT } from '../defaults.ts'
import { warn } from '../terminal/output.ts'

type App = Awaited<ReturnType<typeof buildApp>>

const NOT_THIS_MACHINE = 'is not an address of this machine. Choose another --host.'

/** Returns the port that was taken. */
export async function listen(app: App, host: string, wantedPort: number | undefined): Promise<number> {
  const port = wantedPort ?? DEFAULT_PORT
  try {
    await app.listen({ host, port })
    return (app.server.address() as AddressInfo).port
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE' && wantedPort === undefined) {
      warn(`Port ${port} is in use, so Tidemark takes a free one.`)
      return listen(app, host, 0)
    }
    const explanations: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Choose another with --port, or any free one with --port 0.`,
      EACCES: `Port ${port} needs more rights than you have. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: `${host} ${NOT_THIS_MACHINE}`,
      ENOTFOUND: `${host} ${NOT_THIS_MACHINE}`,
    }
    throw new Error(explanations[code] ?? message, { cause: error })
  }
}

export function originOf(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`
}
