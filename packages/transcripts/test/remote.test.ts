import { expect, test } from 'vitest'
import { namePullRequest, nameRemote } from '../src/remote.ts'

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

test.each([
  ['https://github.com/acme/shop/pull/12', 'https://github.com/acme/shop/pull/12'],
  [
    'https://me:secret@GitHub.com/acme/shop/pull/12/files?token=x#top',
    'https://github.com/acme/shop/pull/12',
  ],
  ['http://git.test:8080/a/b/c/-/merge_requests/3', 'http://git.test:8080/a/b/c/-/merge_requests/3'],
  ['https://github.com/acme/shop/pull/new/topic', null],
  ['https://github.com/acme/shop/issues/12', null],
  ['javascript://github.com/acme/shop/pull/12', null],
  ['https://github.com/acme/"><b>/shop/pull/1x', null],
  ['acme/shop/pull/12', null],
])('names the pull request at %s', (url, name) => expect(namePullRequest(url)).toBe(name))
