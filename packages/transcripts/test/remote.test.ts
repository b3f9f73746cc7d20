import { expect, test } from 'vitest'
import { nameRemote } from '../src/remote.ts'

test.each([
  'https://Example.com/acme/shop',
  'https://example.com/acme/shop.git/',
  'git@example.com:acme/shop.git',
  'ssh://git@example.com:2222/acme/shop.git',
  'https://me:p@ss/word@example.com/acme/shop.git',
  'https://example.com/acme/shop.git?token=secret',
])('%s is the shop', (url) => expect(nameRemote(url)).toBe('example.com/acme/shop'))

test.each(['/srv/shop.git', '../shop', 'C:\\shop', 'file:///srv/shop.git', ''])('"%s" is no remote', (url) =>
  expect(nameRemote(url)).toBeNull(),
)
