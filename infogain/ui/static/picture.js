// Puts a picture on the page. pointing.js makes it answer to the user, and charts/pictures.py is the other half.

const TOOLS = [["−", "Zoom out", 0.8], ["+", "Zoom in", 1.25], ["Fit", "Fit it all in", 0]]
  .map(([sign, name, by]) => `<button aria-label="${name}" data-zoom="${by}">${sign}</button>`).join("")

export default function ({ data, parentElement, setStateValue }) {
  const picture = parentElement.querySelector(".picture") ?? parentElement.appendChild(document.createElement("div"))
  picture.send = (act, values, anchor) => {
    picture.isClicked = true
    picture.anchor = anchor && [anchor.dataset.node, anchor.getBoundingClientRect(), picture.querySelector("svg").getScreenCTM().a]
    setStateValue("event", { name: String(Math.random()), subject: data.subject, act, values })
  }
  const isNew = picture.subject !== data.subject, drawn = data.svg + data.width + data.height + data.acts
  if (picture.drawn === drawn && !isNew) return
  const focused = picture.contains(document.activeElement) && document.activeElement.dataset, [node, before, scale] = (!isNew && picture.anchor) || []
  // Python's account of a set may be older than the last click.
  picture.isClicked &&= !isNew
  const pressed = picture.isClicked ? [...picture.querySelectorAll("[aria-pressed=true]")].map(each => Number(each.dataset.value)) : data.pressed
  Object.assign(picture, { className: "picture", subject: data.subject, drawn, anchor: null })
  picture.innerHTML = `<div class="frame">${data.svg}</div>${data.height ? `<div class="tools"><span>Drag to see the rest</span>${TOOLS}</div>` : ""}`
  const frame = picture.firstChild, svg = frame.firstChild, find = selector => svg.querySelector(selector)
  svg.style.width = data.width
  if (data.height) Object.assign(frame, { className: "frame pans", style: `--tall: ${data.height}px` })

  // What cannot be done here is no button. The others are one stop for the Tab key, and the arrows move among them.
  for (const each of svg.querySelectorAll("[data-act]")) {
    if (!data.acts.includes(each.dataset.act)) delete each.dataset.act
    if (each.role) each.dataset.act ? (each.tabIndex = -1) : (each.role = "img")
    if (data.pressed && each.dataset.act) each.ariaPressed = pressed.includes(Number(each.dataset.value))
  }
  const [number] = focused?.value?.split(" ") ?? []
  const again = focused && (find(`[data-axis="${focused.axis}"]`) ?? find(`[tabindex][data-value="${number}"]`) ?? find("[tabindex]"))
  const first = again || find(".focus [tabindex]") || find("[tabindex]") || frame
  first.tabIndex = 0
  if (again) again.focus({ preventScroll: true })

  if (!data.height) return
  // The node that was clicked stays under the pointer, as far as it can. Otherwise the focus is brought into view.
  const kept = find(`[data-node="${node}"]`)
  if (kept) svg.style.width = `${scale * svg.viewBox.baseVal.width}px`
  const drawnWidth = svg.style.width
  let wasPanned
  // The room can change after this, as when the page's style sheet comes late.
  function check() {
    const overflows = svg.clientWidth > frame.offsetWidth + 2 || svg.clientHeight > data.height + 2
    picture.classList.toggle("overflows", overflows)
    if (svg.style.width !== drawnWidth || overflows === wasPanned) return // Once it is zoomed, its buttons stay where they are.
    picture.classList.toggle("panned", (wasPanned = overflows))
    const view = frame.getBoundingClientRect(), box = (kept ?? find(".focus") ?? svg).getBoundingClientRect()
    if (kept) frame.scrollBy(box.x - before.x, box.y - before.y)
    else frame.scrollBy(box.x + box.width / 2 - view.x - view.width / 2, box.y + box.height / 2 - view.y - view.height / 2)
  }
  check()
  picture.watcher?.disconnect()
  picture.watcher = new ResizeObserver(() => requestAnimationFrame(check))
  for (const each of [frame, svg]) picture.watcher.observe(each)
}
