// Small things that Streamlit leaves out, on every page.

function save(frame, format) {
  const chart = frame.querySelector(".js-plotly-plot"), filename = `infogain-${location.pathname.split("/").pop()}`
  if (chart) return window.Plotly.downloadImage(chart, { format, filename, scale: format === "png" ? 3 : 1 })
  const drawing = frame.querySelector(".picture svg").cloneNode(true), link = document.createElement("a"), image = new Image()
  drawing.removeAttribute("style")
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`
  image.onload = () => {
    const [width, height] = [image.width, image.height].map(side => side * Math.min(3, 12000 / Math.max(image.width, image.height)))
    const canvas = Object.assign(document.createElement("canvas"), { width, height })
    canvas.getContext("2d").drawImage(image, 0, 0, width, height)
    Object.assign(link, { download: `${filename}.${format}`, href: format === "png" ? canvas.toDataURL() : image.src })
    link.click()
  }
}

function addSaveButtons() {
  for (const chart of document.querySelectorAll(".stPlotlyChart, .picture")) {
    const frame = chart.closest(".stElementContainer")
    if (frame.querySelector(".save")) continue
    const buttons = frame.appendChild(Object.assign(document.createElement("div"), { className: "save" }))
    for (const format of ["png", "svg"]) {
      const textContent = format.toUpperCase(), ariaLabel = `Download this chart as ${textContent}`
      buttons.append(Object.assign(document.createElement("button"), { textContent, ariaLabel, onclick: () => save(frame, format) }))
    }
  }
}

// The Clipboard API is missing on plain HTTP, which is how a class reaches its instructor's laptop.
function copy(button) {
  const box = Object.assign(document.createElement("textarea"), { value: JSON.parse(button.nextElementSibling.textContent), readOnly: true })
  box.style.cssText = "position: fixed; opacity: 0"
  document.body.append(box)
  box.select()
  button.dataset.result = document.execCommand("copy") ? "Copied" : "Not copied"
  box.remove()
  button.focus()
  setTimeout(() => delete button.dataset.result, 1500)
}

// Streamlit would show the status code with which server/uploads.py turns a file away.
function wordBusyServer() {
  const reason = document.querySelector(".stFileChip [role=alert]")
  if (/status code 503/.test(reason?.textContent)) reason.textContent = "The server is busy with other large files. Try again in a minute."
}

// In another site's iframe the browser withholds the cookie that an upload needs, and the server would answer 403.
function replaceUploaders() {
  if (window === top || document.cookie.includes("_streamlit_xsrf=")) return
  const address = new URL(location)
  for (const name of ["embed", "embed_options"]) address.searchParams.delete(name)
  for (const uploader of document.querySelectorAll(".stFileUploader")) {
    const link = uploader.querySelector("a") ?? uploader.appendChild(document.createElement("a"))
    link.href = address
    if (link.target) continue
    Object.assign(link, { target: "_blank", textContent: "Upload in a new tab ↗", style: "color: inherit; font-size: 0.875rem" })
    for (const part of uploader.children) if (part !== link) part.style.display = "none"
  }
}

let clickedAt = 0, ignored = null

// The second half of a double click would land on whatever the first half has put under the pointer.
function ignoreDoubleClick(event) {
  if (event.target.closest?.(".stNumberInput, input, textarea") !== null) return
  if (event.isTrusted) {
    ignored = event.detail > 1 && event.timeStamp < clickedAt + 550 ? event.target.closest("button") ?? event.target : null
    if (!ignored) clickedAt = event.timeStamp
  }
  // A group of buttons that misses its click makes one up.
  if (!ignored?.contains(event.target) || !(event.isTrusted || event.target.closest(".stButtonGroup"))) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

// Each step of a problem has a new form, and the student should be able to type straight on.
const ANSWER = "[class*=st-key-answer_]", GUIDE = "[class*=st-key-answer_guide]"
let answering = null

function keepFocus() {
  const box = answering && (document.querySelector(`${answering} input`) ?? document.querySelector(`${ANSWER} input`))
  if (box && document.activeElement === document.body && !box.closest("[data-stale=true]")) box.focus({ preventScroll: true })
  const guide = answering && document.querySelector(GUIDE)
  if (guide && !guide.wasSeen) guide.closest(".stForm").scrollIntoView({ block: "nearest", behavior: "smooth" })
  if (guide) guide.wasSeen = true
}

function noteAnswering({ target }) {
  const form = target.closest?.(".stForm, .st-key-again")
  answering = !form ? null : form.querySelector(GUIDE) ? GUIDE : ANSWER
}

// A list that was last used from the keyboard would take the focus back when Python changes its value.
function stopListsTakingFocus() {
  const list = target => target.closest?.(".stSelectbox")?.querySelector("input")
  document.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (list(target) && relatedTarget?.closest(".stMain") && !list(relatedTarget)?.isSameNode(target)) list(target).focus = () => {}
  })
  for (const kind of ["pointerdown", "focusin"]) document.addEventListener(kind, ({ target }) => delete list(target)?.focus, true)
}

function onClick({ target }) {
  if (target.closest?.(".stFormSubmitButton")) target.closest(".stForm").querySelector("input[type=text]")?.focus({ preventScroll: true })
  if (target.closest?.("button.copy")) copy(target)
  if (target.closest?.("[class*=st-key-try_] button")) document.querySelector(".stMain").scrollTo(0, 0)
  if (target.matches?.(".stFileUploader a")) replaceUploaders() // The address may be newer than the link.
  if (target.dataset?.scroll) document.querySelector(target.dataset.scroll)?.scrollIntoView({ behavior: "smooth" })
  // On a phone the menu would stay open over the page that was chosen.
  if (target.closest?.("[data-testid=stSidebarNavLink]"))
    document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click()
}

// Python draws each picture for the room that it has. A phone's keyboard and address bar change only the height.
function reportSize(known, send) {
  const size = [innerWidth, innerHeight].map(side => Math.min(Math.max(side - side % 40, 320), 4000))
  window.infogainFits = size[0] === known[0] && (size[1] === known[1] || size[0] <= 800) // The tests wait for this.
  if (!window.infogainFits) send("size", size)
}

export default function ({ data, setStateValue }) {
  window.infogainReportSize = () => reportSize(data, setStateValue)
  window.infogainReportSize()
  window.onresize = () => {
    window.infogainFits = false
    clearTimeout(window.infogainResized)
    window.infogainResized = setTimeout(() => window.infogainReportSize(), 300) // Python may know more by then.
  }
  if (window.infogainReady) return
  window.infogainReady = true
  for (const keep of [addSaveButtons, keepFocus, wordBusyServer, replaceUploaders]) {
    new MutationObserver(keep).observe(document.body, { subtree: true, childList: true })
    keep()
  }
  for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, noteAnswering, true)
  window.addEventListener("click", ignoreDoubleClick, true)
  document.addEventListener("click", onClick)
  stopListsTakingFocus()
  // Streamlit adds a history entry for each change of address, so for each release of a slider.
  const push = history.pushState.bind(history)
  history.pushState = (state, title, url) =>
    new URL(url, location).pathname === location.pathname ? history.replaceState(state, title, url) : push(state, title, url)
}
