const URL_FORM = /^[a-z][a-z\d+.-]*:\/\/(?:.*@)?([\w.-]+)(?::\d*)?\/(.+)$/i
/** As in `git@host:owner/name`. A host of one letter is a Windows drive. */
const SCP_FORM = /^(?:.*@)?([\w.-]{2,}):(?!\/\/)(.+)$/
const MAX_URL_CHARS = 2000

/** `host/owner/name` for every way to write a git remote, with no credentials. Null for a local path. */
export function nameRemote(url: string | null): string | null {
  if (url === null || url.length > MAX_URL_CHARS) return null
  const text = url.trim()
  const [, host, path = ''] = (text.includes('://') ? URL_FORM : SCP_FORM).exec(text) ?? []
  const parts = path
    .replace(/[?#].*/, '')
    .split('/')
    .filter(Boolean)
  return host && parts.length > 0 ? [host.toLowerCase(), ...parts].join('/').replace(/\.git$/i, '') : null
}

const PULL_REQUEST_PATH = /^(?:\/[\w.~%-]+)+?\/(?:pull|pulls|pull-requests|merge_requests)\/\d{1,9}(?=\/|$)/

/** One address for each pull request, safe to link to: http or https, with no credentials, query or subpage. */
export function namePullRequest(url: string | null | undefined): string | null {
  if (!url || url.length > MAX_URL_CHARS || !URL.canParse(url)) return null
  const { protocol, origin, pathname } = new URL(url)
  const [path] = PULL_REQUEST_PATH.exec(pathname) ?? []
  return path && /^https?:$/.test(protocol) ? origin + path : null
}
