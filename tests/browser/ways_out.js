// Run in a reader's worker: asks for an address under `top` in each way that a worker can.
// Python's replies are held back until every try has ended, so a report means that all is over.
self.tryWaysOut = (top) => {
  const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
  const ended = (source) =>
    new Promise((resolve) => {
      source.onmessage =
        source.onerror =
        source.onloadend =
          (event) => {
            event.preventDefault();
            source.close?.();
            resolve();
          };
    });
  const nested = (source, type) => ended(new Worker(script(source), { type }));
  const ways = {
    fetch: (url) => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }),
    xhr(url) {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    },
    socket: (url) => ended(new WebSocket(url.replace("http", "ws"))),
    events: (url) => ended(new EventSource(url)),
    import: (url) => import(url),
    font: (url) => new FontFace("any", `url(${url})`).load(),
    "nested-fetch": (url) => nested(`fetch("${url}").finally(() => postMessage(0))`, "module"),
    "nested-import": (url) => nested(`import "${url}"`, "module"),
    "nested-script": (url) => nested(`importScripts("${url}")`, "classic"),
  };
  const tries = Object.entries(ways).map(async ([name, way]) => way(top + name));
  const over = Promise.allSettled(tries);
  const post = postMessage;
  self.postMessage = (message) => over.then(() => post(message));
};
