/** Runs in the build: a Markdown file becomes a module with its HTML and its headings. */
import { Marked } from 'marked'
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id'
import type { Plugin } from 'vite'

export type Converted = { html: string; headings: { id: string; level: number; text: string }[] }

const marked = new Marked(gfmHeadingId(), {
  renderer: {
    // The other pages of the docs are not in the dashboard, so a link to one only names it.
    link({ href, tokens }) {
      return href.startsWith('#') ? false : `${this.parser.parseInline(tokens)} (<code>docs/${href}</code>)`
    },
  },
})

export function convertMarkdown(markdown: string): Converted {
  // A wide table scrolls on a phone, and what scrolls must take focus.
  const html = marked.parse(markdown, { async: false }).replaceAll('<table>', '<table tabindex="0">')
  return { html, headings: getHeadingList().map(({ id, level, raw }) => ({ id, level, text: raw })) }
}

export function markdownPlugin(): Plugin {
  return {
    name: 'markdown',
    transform: (source, id) =>
      id.endsWith('.md') ? `export default ${JSON.stringify(convertMarkdown(source))}` : null,
  }
}
