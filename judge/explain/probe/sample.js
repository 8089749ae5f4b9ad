// node --require sample.js SOURCE: a second thread writes the first one's profile to the log.
const fs = require("fs");
const { Session } = require("inspector");
const { Worker, isMainThread } = require("worker_threads");

function write(profile) {
  const callers = new Map();
  for (const node of profile.nodes) for (const id of node.children ?? []) callers.set(id, node);
  for (const node of profile.nodes) {
    let outer = "";
    for (let at = node, depth = 0; (at = callers.get(at.id)) && depth < 100; ++depth) {
      outer += ` at ${at.callFrame.url}:${at.callFrame.lineNumber + 1}\n`;
    }
    for (const { line, ticks } of node.positionTicks ?? []) {
      fs.appendFileSync(".probe-log", `Stack\n at ${node.callFrame.url}:${line}\n${outer}`.repeat(ticks));
    }
  }
}

if (isMainThread) {
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  const session = new Session();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: 4000 });
  session.post("Profiler.start");
  setInterval(() => {
    session.post("Profiler.stop", (error, result) => error || write(result.profile));
    session.post("Profiler.start");
  }, 100);
}
