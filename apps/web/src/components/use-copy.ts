import { useState } from 'react'

const CONFIRMATION_MS = 2000

/** A button's label, and what it does. `showInstead` gives the element to select where copying is not allowed. */
export function useCopy(): [label: string, copy: (text: string, showInstead: () => Node | null) => void] {
  const [label, setLabel] = useState('Copy')
  async function copy(text: string, showInstead: () => Node | null): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setLabel('Copied')
    } catch {
      // Browsers offer the clipboard only on loopback and HTTPS.
      const shown = showInstead()
      if (shown) getSelection()?.selectAllChildren(shown)
      setLabel('Selected')
    }
    setTimeout(() => setLabel('Copy'), CONFIRMATION_MS)
  }
  return [label, (text, showInstead) => void copy(text, showInstead)]
}
