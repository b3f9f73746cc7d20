import { utimesSync } from 'node:fs'
import { askForLock, isLockWanted, tryLock } from '@tidemark/store/database'
import { expect, test } from 'vitest'
import { dataFolder, scratchFolder } from './support/data-folder.ts'

function isFree(dataDir) {
  const lock = tryLock(dataDir)
  lock?.release()
  return lock !== null
}

test('the lock has one holder at a time', () => {
  const dataDir = scratchFolder()
  const lock = tryLock(dataDir)
  expect([isFree(dataDir), isFree(scratchFolder())]).toEqual([false, true])
  lock.release()
  expect(isFree(dataDir)).toBe(true)
})

test('the holder sees that it is asked for, and whoever asked goes first', async () => {
  const dataDir = scratchFolder()
  const held = tryLock(dataDir)
  expect(isLockWanted(dataDir)).toBe(false)
  const asking = askForLock(dataDir, 60_000)
  expect(isLockWanted(dataDir)).toBe(true)
  held.release()
  expect(isFree(dataDir)).toBe(false)
  ;(await asking).release()
  expect([isLockWanted(dataDir), isFree(dataDir)]).toEqual([false, true])
})

test('asking ends with nothing if the holder does not let go', async () => {
  const dataDir = scratchFolder()
  const held = tryLock(dataDir)
  expect([await askForLock(dataDir, 20), isLockWanted(dataDir)]).toEqual([null, false])
  held.release()
})

test.each([-60, 60])("a killed process's request, dated %i seconds from now, blocks nobody", (seconds) => {
  const dataDir = scratchFolder()
  const then = new Date(Date.now() + seconds * 1000)
  utimesSync(dataFolder(dataDir).addFile('indexer.wanted', ''), then, then)
  expect(isFree(dataDir)).toBe(true)
})

test('a garbled lock file still locks', () => {
  const dataDir = scratchFolder()
  dataFolder(dataDir).addFile('indexer.lock', 'garbage'.repeat(100))
  const lock = tryLock(dataDir)
  expect(isFree(dataDir)).toBe(false)
  lock.release()
})
