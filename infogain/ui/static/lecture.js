// Steps through the lecture by the keys that a clicker sends. See lecture/screen.py for the other half.

const STEPS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 }

export default function ({ data, setStateValue }) {
  // Presses can come faster than answers, so each one names the stop that it leads to.
  const clicker = (window.infogainClicker ??= {})
  if (!clicker.sent || clicker.sent === data.heard) Object.assign(clicker, { at: data.at, sent: null })

  function press(event) {
    if (event.key === "Tab") clicker.hasTabbed = true
    // The arrows stay with a list that is open, and with a slider or a picture that was reached by the Tab key.
    const isTheirs = event.target.matches("[aria-expanded=true]") || (clicker.hasTabbed && event.target.matches("input, .picture *"))
    if (!STEPS[event.key] || event.altKey || event.ctrlKey || event.metaKey || (isTheirs && event.key.startsWith("Arrow"))) return
    event.preventDefault()
    event.stopImmediatePropagation()
    const stop = Math.min(Math.max(clicker.at + STEPS[event.key], 0), data.last)
    if (event.repeat || stop === clicker.at) return
    Object.assign(clicker, { at: stop, sent: String(Math.random()) })
    setStateValue("press", { name: clicker.sent, stop })
  }

  clicker.listening?.abort()
  const listening = (clicker.listening = new AbortController()), options = { capture: true, signal: listening.signal }
  window.addEventListener("keydown", press, options)
  window.addEventListener("pointerdown", () => (clicker.hasTabbed = false), options)
  return () => listening.abort()
}
