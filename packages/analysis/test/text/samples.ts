/** Fake secrets, built when the tests run so that no file holds one. */

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
export const ALPHANUMERIC = `${LETTERS}0123456789`
export const HEX = '0123456789abcdef'

let seed = 1
export function random(length, alphabet = ALPHANUMERIC) {
  return Array.from({ length }, () => {
    seed = (seed * 48_271) % 2_147_483_647
    return alphabet[seed % alphabet.length]
  }).join('')
}

export const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
export const keyLine = (edge, kind = 'RSA ') => `-----${edge} ${kind}PRIVATE KEY-----`
export const keyBody = () => [`MII${random(61)}`, random(64), random(64), `${random(10)}==`].join('\n')

const bare = (secret) => ({ secret, text: `use ${secret} here` })
const each = (prefixes, rest) => prefixes.split(' ').map((prefix) => bare(prefix + rest()))
const within = (before, secret, after) => ({ secret, text: before + secret + after })

/** For each rule of secretlint's preset, one text for every format that it reports. */
export const SAMPLES_BY_RULE = {
  '1password': [bare(`ops_${Buffer.from(JSON.stringify({ secretKey: random(93) })).toString('base64')}`)],
  anthropic: [bare(`sk-ant-api03-${random(93)}AA`)],
  aws: [within('AWS_SECRET_ACCESS_KEY=', random(40), '\n'), within('"SecretAccessKey": "', random(40), '"')],
  basicauth: [within('https://deploy_bot7:', random(14), '@build.test/job')],
  cloudflare: each('cfk_ cfut_ cfat_', () => random(40) + random(8, HEX)),
  'database-connection-string': ['mongodb+srv', 'jdbc:mysql', 'postgresql'].map((scheme) =>
    within(`"${scheme}://app:`, random(14), '@db.invalid/main"'),
  ),
  databricks: [bare(`dapi${random(32, HEX)}`)],
  docker: [bare(`dckr_pat_${random(27)}`)],
  figma: [bare(`figd_${random(40)}`)],
  gcp: [
    {
      ...within(
        `{"private_key_id":"1","private_key":"${keyLine('BEGIN', '')}\\n`,
        keyBody().replaceAll('\n', '\\n'),
        `\\n${keyLine('END', '')}\\n"}`,
      ),
      ext: '.json',
    },
  ],
  github: [
    ...each('ghp_ gho_ ghu_ ghs_ ghr_', () => random(36)),
    bare(`github_pat_${random(82)}`),
    bare(`ghs_12345_${random(30)}.${random(200)}.${random(80)}`),
  ],
  gitlab: [bare(`glpat-${random(20)}`)],
  grafana: [bare(`glc_${random(60)}`), bare(`glsa_${random(32)}_${random(8, HEX)}`)],
  groq: [bare(`gsk_${random(52)}`)],
  'hashicorp-vault': [...each('hvs. hvr.', () => random(95)), bare(`hvb.${random(150)}`)],
  huggingface: [bare(`hf_${random(34, LETTERS)}`)],
  linear: [bare(`lin_api_${random(40)}`)],
  notion: [bare(`ntn_${random(11, '0123456789')}${random(35)}`)],
  npm: [
    bare(`npm_${random(36)}`),
    { ...within('//registry.invalid/:_authToken=', random(36), '\n'), filePath: '.npmrc' },
    { ...within('https://', random(40, HEX), ':x-oauth-basic@github.com/a/b'), filePath: 'package.json' },
  ],
  openai: [
    ...each('sk-proj- sk-svcacct- sk-admin-', () => `${random(74)}T3BlbkFJ${random(74)}`),
    bare(`sk-${random(20)}T3BlbkFJ${random(20)}`),
  ],
  privatekey: [within(`${keyLine('BEGIN')}\n`, keyBody(), `\n${keyLine('END')}`)],
  sendgrid: [bare(`SG.${random(22)}.${random(43)}`)],
  shopify: each('shppa_ shpca_ shpat_ shpss_', () => random(32)),
  slack: [
    ...each('xoxb- xoxp- xapp- xoxa- xoxo- xoxr-', () => `${random(12)}-${random(12)}-${random(24)}`),
    bare(`https://hooks.slack.com/services/T${random(8)}/B${random(8)}/${random(24)}`),
  ],
  stripe: each('sk_live_ sk_test_ rk_live_ rk_test_', () => random(24)),
  tailscale: [bare(`tskey-auth-${random(12)}-${random(32)}`)],
  vercel: each('vcp_ vci_ vca_ vcr_ vck_', () => random(24)),
}
