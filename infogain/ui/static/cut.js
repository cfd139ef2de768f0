// Drags the pending cut of the scatter plot. Each place where it can rest comes with Python's figures.

const sliderOf = event => event.target.closest?.(".picture [data-stops]")
const stopsOf = slider => (slider.stops ??= JSON.parse(slider.dataset.stops))

function move(slider, stop) {
  const svg = slider.closest("svg"), [place, cut, score, meter] = stopsOf(slider)[stop]
  slider.setAttribute("transform", slider.dataset.axis === "1" ? `translate(0 ${place})` : `translate(${place} 0)`)
  Object.assign(slider, { ariaValueNow: stop, ariaValueText: `${cut}, ${score}` })
  for (const blade of svg.querySelectorAll(".blade")) blade.setAttribute("display", slider.contains(blade) ? "inline" : "none")
  svg.querySelector(".said").textContent = cut
  svg.querySelector(".score").textContent = score
  svg.querySelector(".meter").setAttribute("width", meter)
}

const report = slider => slider.closest(".picture")?.send("cut", [Number(slider.dataset.axis), Number(slider.ariaValueNow)])
let held = null

const LISTENERS = {
  pointerdown(event) {
    if ((held = sliderOf(event))) move(held, Number(held.ariaValueNow))
  },
  pointermove({ clientX, clientY }) {
    if (!held?.isConnected) return
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(held.closest("svg").getScreenCTM().inverse())
    const distances = stopsOf(held).map(([place]) => Math.abs(place - (held.dataset.axis === "1" ? y : x)))
    move(held, distances.indexOf(Math.min(...distances)))
  },
  pointerup() {
    if (held) report(held)
    held = null
  },
  touchmove: event => held && event.preventDefault(), // Or the page would scroll instead.
  keydown(event) {
    const slider = sliderOf(event), step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, Home: -1e9, End: 1e9 }[event.key]
    if (!slider || !step) return
    event.preventDefault()
    move(slider, Math.max(0, Math.min(Number(slider.ariaValueNow) + step, stopsOf(slider).length - 1)))
    report(slider)
  },
}

export default function () {
  if (window.infogainCuts) return
  window.infogainCuts = true
  for (const [kind, listener] of Object.entries(LISTENERS)) document.addEventListener(kind, listener, { passive: false })
}
