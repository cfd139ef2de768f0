// Redraws charts and figures while a slider is held. See live.py for the other half.

// The figures of split_readout() in readouts.py, from Python's table of n log n.
function splitReadout([l0, l1, r0, r1], table) {
  const readout = {}, total = l0 + l1 + r0 + r1
  if (total >= table.length) return null
  const groups = { parent: [l0 + r0, l1 + r1], left: [l0, l1], right: [r0, r1] }
  for (const [name, [zeros, ones]] of Object.entries(groups)) {
    const n = zeros + ones
    Object.assign(readout, {
      [name]: n ? (table[n] - table[zeros] - table[ones]) / n : null,
      [`${name}_0`]: zeros, [`${name}_1`]: ones, [`${name}_n`]: n,
      [`${name}_p`]: n ? ones / n : null,
      [`${name}_weight`]: total ? n / total : 0,
    })
  }
  readout.average = total ? readout.left_weight * readout.left + readout.right_weight * readout.right : null
  readout.gain = total ? Math.max(readout.parent - readout.average, 0) : null
  readout.plain = readout.left_n && readout.right_n ? (readout.left + readout.right) / 2 : null
  readout.wrong_before = Math.min(...groups.parent)
  readout.wrong_after = Math.min(l0, l1) + Math.min(r0, r1)
  for (const when of ["before", "after"]) readout[`error_${when}`] = readout[`wrong_${when}`] / (total || 1)
  return readout
}

function filled(template, readout) {
  if (typeof template !== "string") return template
  if (template.startsWith("=")) return readout[template.slice(1)]
  if (template.startsWith("+")) return readout[template.slice(1)] ?? 0
  return template.replace(/\{(\w+):?(\d)?\}/g, (_, name, digits) => {
    const value = readout[name] ?? "empty"
    return typeof value === "string" ? value : (value + 1e-13).toFixed(digits ?? 3)
  })
}

// Returns whether there was a live chart to draw on.
function draw(readout) {
  for (const span of document.querySelectorAll("[data-live]")) {
    const text = filled(span.dataset.live, readout)
    if (span.textContent !== text) span.textContent = span.dataset.text = text
  }
  for (const heap of document.querySelectorAll("[data-heap]")) {
    const count = readout[heap.dataset.heap]
    heap.style.setProperty("--n", count)
    if (heap.matches(".marks span") && heap.children.length !== count) heap.innerHTML = "<i></i>".repeat(count)
  }
  for (const part of document.querySelectorAll(".picture [data-least]")) {
    const display = readout.depth < part.dataset.least || readout.depth > part.dataset.most ? "none" : "inline"
    if (part.getAttribute("display") !== display) part.setAttribute("display", display)
  }
  const charts = [...document.querySelectorAll(".js-plotly-plot")].filter(c => c.data?.some(t => t.meta))
  for (const chart of charts) {
    const changes = {}
    chart.data.forEach((trace, i) => {
      for (const [path, templates] of Object.entries(trace.meta ?? {})) {
        const values = templates.map(template => filled(template, readout))
        if (String(values) !== String(path.split(".").reduce((part, key) => part[key], trace)))
          (changes[path] ??= chart.data.map(() => undefined))[i] = values
      }
    })
    if (Object.keys(changes).length) window.Plotly.restyle(chart, changes)
  }
  return charts.length > 0 && Boolean(window.Plotly?.restyle)
}

export default function ({ data, parentElement, setStateValue }) {
  function update() {
    const inputs = data.sliders.map(key => document.querySelector(`.st-key-${key} input[type=range]`))
    const marker = document.querySelector("[data-shown]")
    if (!marker || inputs.includes(null)) return
    const shown = JSON.parse(marker.dataset.shown), at = inputs.map(input => input.valueAsNumber)
    const moved = at.some((value, i) => Math.abs(value - shown.at[i]) > 1e-9)
    const readout = !moved ? shown.readout
      : data.frames ? data.frames[Math.round(at[0] / inputs[0].step)]
      : splitReadout(at, data.n_log_n)
    // The style sheet hides whatever cannot follow, until Python catches up.
    document.body.dataset.slider = !moved ? "" : readout ? "moved" : "lost"
    if (readout && draw(readout) && !parentElement.reported) {
      parentElement.reported = true
      setStateValue("drawing", true)
    }
  }
  // A slider fires no events during a drag, but its aria-valuetext changes at each step.
  // Drawing waits for the frame: an observer can run in the middle of Plotly's own redraw, which then drops the change.
  let frame
  const observer = new MutationObserver(() => (frame ??= requestAnimationFrame(() => ((frame = null), update()))))
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-valuetext"] })
  update()
  parentElement.stop?.()
  return (parentElement.stop = () => {
    observer.disconnect()
    cancelAnimationFrame(frame)
    delete document.body.dataset.slider
  })
}
