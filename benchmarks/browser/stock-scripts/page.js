// Stands in for the site's script: asks a stock Pyodide for the page's first answer, and shows it.
{
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form[data-calculator]"));
  const worker = new Worker("../stock/worker.js", { type: "module" });
  worker.postMessage(JSON.stringify({ calculator: form.dataset.calculator, given: [] }));
  worker.onmessage = ({ data }) => {
    const { slots, state } = JSON.parse(data);
    /** @type {Element} */ (form.querySelector("[data-slot=answer]")).innerHTML = slots.answer;
    form.dataset.state = state;
  };
}
