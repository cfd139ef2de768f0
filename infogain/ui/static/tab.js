// Keeps this tab's copy of the visit, and offers it to any new session. See state/tab.py for the other half.

const LEAVING = "[data-testid$=NavLink], [data-testid=stTopNavDropdownLink], [data-testid=stPageLink-NavLink], .stDownloadButton button, button.copy"

// A browser may refuse storage, or run out of it. The copy then outlives a lost connection, but not a reload.
function attempt(use) {
  try { return use() } catch { return null }
}

// The iframes of a page share the tab's storage. Each is known by its position, which even another site lets it see.
function place(frame) {
  if (frame === frame.parent) return ""
  return `${place(frame.parent)}#${Array.prototype.findIndex.call(frame.parent, each => each === frame)}`
}

function start(tab, key) {
  const app = document.querySelector(".stApp"), waiting = []
  let copy = attempt(() => JSON.parse(sessionStorage[key])), number = "", isConnected = true
  // A reload straight after a click on the menu has a bare address, which is no link either.
  const load = performance.getEntriesByType("navigation")[0], loaded = load?.name ?? location.href
  let isNewLink = loaded !== copy?.address && !(load?.type === "reload" && !loaded.includes("?"))

  function report() {
    number = String(Math.random())
    tab.send("report", { ...copy, number, is_new_link: isNewLink })
  }

  function update() {
    // Streamlit reconnects in silence, perhaps to a new session. Whichever request it sends first must hold the copy.
    if (isConnected !== (app.dataset.testConnectionState === "CONNECTED")) {
      isConnected = !isConnected
      return report()
    }
    const latest = document.querySelector("[data-session]")
    if (latest?.dataset.heard !== number) return
    isNewLink = false
    delete document.body.dataset.restoring
    if (copy?.kept !== latest.textContent || copy.kept_by !== latest.dataset.session || copy.address !== location.href) {
      copy = { kept: latest.textContent, kept_by: latest.dataset.session, address: location.href }
      attempt(() => delete sessionStorage[key])
      attempt(() => (sessionStorage[key] = JSON.stringify(copy)))
    }
    if (app.dataset.testScriptState === "notRunning") for (const click of waiting.splice(0)) click()
  }

  // A link, a download or a copy would overtake an edit that Python has yet to hear of, so its click waits for that.
  let hasTyped = false, touchedAt = -Infinity
  document.addEventListener("input", () => (hasTyped = true), true)
  for (const kind of ["pointerup", "keydown"])
    document.addEventListener(kind, event => event.target.closest?.(LEAVING) || (touchedAt = event.timeStamp), true)
  document.addEventListener("click", event => {
    const target = event.target.closest?.(LEAVING), isRecent = hasTyped || event.timeStamp < touchedAt + 1000
    if (!target || !event.isTrusted || event.ctrlKey || event.metaKey || !isConnected || !(isRecent || waiting.length)) return
    event.preventDefault()
    event.stopPropagation()
    document.activeElement.closest("input, textarea")?.blur()
    const again = () => [...document.querySelectorAll(LEAVING)].find(each => each.textContent === target.textContent)
    waiting.push(() => (target.isConnected ? target : again())?.click())
    // A long run, such as a large tree's, must not hold its owner on the page.
    if (target.matches("a")) setTimeout(() => waiting.splice(0).forEach(click => click()), 1000)
    if (!isRecent) return
    ;[hasTyped, touchedAt, number] = [false, -Infinity, "soon"]
    setTimeout(report) // The box that was just left commits first.
  }, true)

  // A text area would keep its text from Python until it is left. Ctrl+Enter hands it over.
  let pause
  document.addEventListener("input", ({ target }) => {
    clearTimeout(pause)
    const commit = new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, ctrlKey: true, bubbles: true })
    if (target.matches(".stTextArea textarea")) pause = setTimeout(() => target.dispatchEvent(commit), 900)
  })

  if (copy) {
    document.body.dataset.restoring = ""
    report()
  }
  const attributeFilter = ["data-test-connection-state", "data-test-script-state"]
  new MutationObserver(update).observe(document.body, { subtree: true, childList: true, attributeFilter })
  update()
}

export default function ({ data, setStateValue }) {
  const isFirst = !window.infogainTab, tab = (window.infogainTab ??= {})
  tab.send = setStateValue
  if (isFirst) start(tab, `infogain${data.base}${place(window)}`)
}
