// Preloaded into a run: whatever host it dials, it reaches 127.0.0.1, and the host is noted in DIALLED.
const { appendFileSync } = require("node:fs");
const { Socket } = require("node:net");

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [options, callback] = Array.isArray(args[0]) ? args[0] : args;
  if (typeof options !== "object") throw new Error("a connection whose host cannot be replaced");
  appendFileSync(process.env.DIALLED, `${options.host}\n`);
  return connect.call(this, { ...options, host: "127.0.0.1" }, callback);
};
