// The osr plugin protocol, for Node. Nothing here is about weather: to write
// another plugin, copy this file and plugin.proto.

import { join } from "node:path";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

/** Thrown from a check, to refuse its command. */
export class Refusal extends Error {
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/**
 * Serves a plugin until osr has gone.
 *
 * A handler is `async (call, state, input) => {}`. It changes `state` in place,
 * and awaits `call(object, member, ...args)` to read a field or use a verb.
 *
 * @param {string} proto the path of plugin.proto
 * @param {object} manifest a Manifest, with its keys as in plugin.proto
 * @param {object} handlers by kind (KIND_COMMAND, KIND_CHECK, KIND_EVENT), then by name
 */
export function serve(proto, manifest, handlers) {
  if (process.env.OSR_HOST !== "osr") {
    console.error(`${manifest.name}: this is a plugin for osr; try: osr play --plugin ${process.argv[1]}`);
    process.exit(1);
  }
  const { osr } = grpc.loadPackageDefinition(loadSync(proto, { keepCase: true, enums: String }));
  const server = new grpc.Server();
  server.addService(osr.plugin.v1.Plugin.service, {
    Attach(stream) {
      stream.on("cancelled", () => process.exit(0));
      stream.write(manifest);
    },
    Handle: (stream) => handle(stream, handlers),
  });
  const socket = join(process.env.PLUGIN_UNIX_SOCKET_DIR, "plugin");
  server.bindAsync(`unix:${socket}`, grpc.ServerCredentials.createInsecure(), (error) => {
    if (error) throw error;
    console.log(`1|1|unix|${socket}|grpc`);
  });
}

async function handle(stream, handlers) {
  const messages = stream[Symbol.asyncIterator]();
  const receive = async () => {
    const { value, done } = await messages.next();
    if (done) throw new Error("osr has dropped this handler");
    return value;
  };
  const call = async (object, member, ...args) => {
    stream.write({ call: { object, member, args_json: JSON.stringify(args) } });
    return JSON.parse((await receive()).result_json);
  };
  let done;
  try {
    const { request } = await receive();
    const state = JSON.parse(request.state_json) ?? {};
    await handlers[request.kind][request.name](call, state, JSON.parse(request.input_json ?? "null"));
    done = { state_json: JSON.stringify(state) };
  } catch (error) {
    done = error instanceof Refusal ? { refusal: { code: error.code, reason: error.message } } : { failure: String(error) };
  }
  if (stream.cancelled) return;
  stream.write({ done });
  stream.end();
}
