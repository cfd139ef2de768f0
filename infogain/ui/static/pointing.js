// What the pointer and the keys do to any picture: press, light, pan and zoom.

const within = (event, selector) => event.target.closest?.(`.picture ${selector}`)

function press(button) {
  const picture = button.closest(".picture"), { act, value } = button.dataset
  let values = value.split(" ").map(Number)
  if (button.ariaPressed) { // All of a set is sent each time, since quick clicks reach Python as one.
    button.ariaPressed = button.ariaPressed !== "true"
    values = [...picture.querySelectorAll("[aria-pressed=true]")].map(each => Number(each.dataset.value))
  }
  picture.send(act, values, picture.querySelector(`.pans [data-node="${values[0]}"]`))
}

// A node and its region light together.
function light(event) {
  const node = within(event, "[data-node]"), scope = node?.closest("[class*=st-key-linked]")
  for (const each of document.querySelectorAll(".picture .lit")) each.classList.remove("lit")
  for (const each of scope?.querySelectorAll(`[data-node="${node.dataset.node}"]`) ?? (node ? [node] : [])) each.classList.add("lit")
}

// The point at x, y stays where it is. By 0, all of the picture is fitted in.
function zoom(frame, by, x, y) {
  if (frame.closest(".panned")) frame.style.height = `${frame.offsetHeight}px` // So that the buttons under it hold still.
  const svg = frame.firstChild, box = svg.getBoundingClientRect(), view = frame.getBoundingClientRect()
  const fit = Math.min(frame.offsetWidth, (parseFloat(frame.style.height || getComputedStyle(frame).maxHeight) - 2) * box.width / box.height)
  const width = Math.min(Math.max(box.width * by, by ? fit / 2 : fit), Math.max(4 * svg.viewBox.baseVal.width, fit))
  x ??= view.x + view.width / 2
  y ??= view.y + view.height / 2
  svg.style.width = `${width}px`
  const now = svg.getBoundingClientRect(), ratio = width / box.width
  frame.scrollBy(now.x + (x - box.x) * ratio - x, now.y + (y - box.y) * ratio - y)
}

let held = null, hasPanned = false

const LISTENERS = {
  pointerover: light,
  focusin: light,
  pointerdown(event) { // A finger pans by itself.
    held = event.pointerType === "mouse" && within(event, ".pans svg") && { frame: within(event, ".pans"), x: event.clientX, y: event.clientY }
    hasPanned = false
  },
  pointermove({ buttons, clientX: x, clientY: y }) {
    if (!held || !buttons || !(hasPanned ||= Math.hypot(x - held.x, y - held.y) > 6)) return
    held.frame.scrollBy(held.x - x, held.y - y)
    Object.assign(held, { x, y })
  },
  click(event) {
    const button = within(event, "[data-act]"), tool = within(event, "[data-zoom]")
    if (button && !hasPanned) press(button)
    if (tool) zoom(tool.closest(".picture").firstChild, Number(tool.dataset.zoom))
  },
  wheel(event) { // Ctrl and the wheel, which is also how a touchpad reports a pinch.
    if (!event.ctrlKey || !within(event, ".pans")) return
    event.preventDefault()
    zoom(within(event, ".pans"), Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 150), event.clientX, event.clientY)
  },
  keydown(event) {
    const button = within(event, "[data-act]"), step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key]
    if (!button || !(step || ["Enter", " "].includes(event.key))) return
    event.preventDefault()
    if (!step) return event.repeat || press(button)
    const all = [...button.closest("svg").querySelectorAll("[tabindex][data-act]")], next = all[all.indexOf(button) + step]
    if (!next) return
    ;[button.tabIndex, next.tabIndex] = [-1, 0]
    next.focus()
  },
}

export default function () {
  if (window.infogainPoints) return
  window.infogainPoints = true
  for (const [kind, listener] of Object.entries(LISTENERS)) document.addEventListener(kind, listener, { passive: false })
}
