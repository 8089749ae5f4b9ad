// node --require sample.js SOURCE: a second thread pauses the first at intervals, and writes its
// stack to the log. V8's profiler would not see code that is running already when it starts.
const fs = require("fs");
const { Session } = require("inspector");
const { Worker, isMainThread } = require("worker_threads");

if (isMainThread) {
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  const session = new Session();
  const urls = new Map();
  const pause = () => session.post("Debugger.pause");
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const frames = params.callFrames.slice(0, 100).map(({ location }) => {
      return ` at ${decodeURI(urls.get(location.scriptId))}:${location.lineNumber + 1}\n`;
    });
    fs.appendFileSync(".probe-log", "Stack\n" + frames.join(""));
    session.post("Debugger.resume", () => setTimeout(pause, 15));
  });
  session.post("Debugger.enable", pause);
  setInterval(() => {}, 1000); // Otherwise this thread would end while it waits.
}
