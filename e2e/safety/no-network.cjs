// Preloaded into every process and thread under test: it records each way out of the machine, and refuses it.
const { appendFileSync } = require('node:fs')
const dgram = require('node:dgram')
const dns = require('node:dns')
const { syncBuiltinESMExports } = require('node:module')
const net = require('node:net')
const { isMainThread } = require('node:worker_threads')

const record = (entry) => appendFileSync(process.env.NETWORK_LOG, `${entry}\n`)

function refuse(owner, name, isHarmless = () => false) {
  const original = owner[name]
  owner[name] = function (...args) {
    if (isHarmless(...args)) return original.apply(this, args)
    record(`refused ${name}`)
    throw new Error(`The test refuses ${name}.`)
  }
}

// fetch, http, tls and WebSocket all end here.
refuse(net.Socket.prototype, 'connect')
for (const name of ['connect', 'send']) refuse(dgram.Socket.prototype, name)
for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  const names = Object.getOwnPropertyNames(owner).filter((name) => /^(?:lookup|resolve|reverse)/.test(name))
  // To listen, Node looks up its own address, which asks nobody.
  for (const name of names) refuse(owner, name, (host) => name === 'lookup' && net.isIP(host) !== 0)
}
syncBuiltinESMExports()
record(`watching ${isMainThread ? 'process' : 'thread'}`)
