/** SQLite sorts by bytes. These keys make that the order of a dictionary, and make a search ignore letter case. */

/** In the order of Unicode's collation, in which they all come before the digits. */
const PUNCTUATION = ' _-–—,;:!?.\'‘’"“”«»()[]{}§@*/\\&#%•`^+<=>|~$'

export function foldCase(text: string): string {
  return text.normalize().toLowerCase()
}

/** Other punctuation follows the brackets, and other symbols the tilde. */
function rankSign(sign: string): string {
  const rankOf = (listed: string): string => String.fromCharCode(1 + PUNCTUATION.indexOf(listed))
  return PUNCTUATION.includes(sign) ? rankOf(sign) : rankOf(/\p{P}/u.test(sign) ? '}' : '~') + sign
}

/** Case and accents are ignored, and "part 2" comes before "part 10". */
export function toSortKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|(\d+)|([^\p{L}\p{N}])/gu, (_mark, digits?: string, sign?: string) => {
      if (sign) return rankSign(sign)
      const number = digits?.replace(/^0+/, '')
      return number === undefined ? '' : `0${String.fromCharCode(1 + number.length)}${number}`
    })
}
