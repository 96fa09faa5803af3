// The one script of the sandbox's hidden frame. The frame has no origin and may load nothing, and a
// worker made from a blob inherits both. The worker ends when the page removes the frame.
"use strict";
onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data.files["worker.js"]], { type: "text/javascript" })));
  worker.onerror = ({ message }) => port.postMessage({ kind: "failed", text: String(message) });
  // Once the worker has loaded, it takes the port, and speaks only to the page.
  worker.onmessage = () => {
    worker.onmessage = worker.onerror = null;
    worker.postMessage(data, [port, ...Object.values(data.files)]);
  };
};
