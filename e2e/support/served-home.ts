import { serveHome, test } from './browser.ts'

/** A `test` whose pages open on one server, which the tests share and none may change. */
export function testOnHome(fill: (home: string) => unknown) {
  return test.extend<object, { server: Awaited<ReturnType<typeof serveHome>> }>({
    server: [
      // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const server = await serveHome(fill)
        await use(server)
        await server.remove()
      },
      { scope: 'worker' },
    ],
    baseURL: ({ server }, use) => use(server.url),
    extraHTTPHeaders: ({ server }, use) => use(server.headers),
  })
}
