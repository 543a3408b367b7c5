// Runs before the page's scripts, so that the benchmark can talk to the page's own worker.
let worker;
let heardAt;
let lastId = 1_000_000; // far above the page's own, so the page ignores these replies

window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      heardAt = performance.now(); // before the page's own listener, which is not the worker's time
      if (data === '{"ready": true}') worker = this;
    });
  }
};

window.workerIsReady = () => worker !== undefined;

// Times a request, and the longest that the page went without running a timer meanwhile.
window.timeRequest = (request) =>
  new Promise((resolve, reject) => {
    const id = ++lastId;
    const start = performance.now();
    let first;
    let stall = 0;
    let ticked = start;
    const ticker = setInterval(() => {
      stall = Math.max(stall, performance.now() - ticked);
      ticked = performance.now();
    }, 10);

    function hear({ data }) {
      const ms = heardAt - start;
      const message = JSON.parse(data);
      if (message.id !== id) return;
      first ??= ms;
      if (message.reply && !message.reply.done) return;
      clearInterval(ticker);
      worker.removeEventListener("message", hear);
      if (message.error) reject(new Error(message.error));
      else resolve({ ms, first, stall, suggestions: message.reply.suggestions });
    }

    worker.addEventListener("message", hear);
    worker.postMessage(JSON.stringify({ id, request }));
  });
