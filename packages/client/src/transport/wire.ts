import {
  createMessageConnection,
  type DataCallback,
  type Disposable,
  type Message,
  type MessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-jsonrpc/node";
import type { ServerLog } from "./log.js";
import type { ServerProcess } from "./process.js";

const MAX_MESSAGE_MIB = 64;
const MAX_HEADER_BYTES = 64 * 1024;

/** vscode-jsonrpc has no size limits, so they are read off its reader. */
interface ReaderState {
  nextMessageLength: number;
  buffer: { numberOfBytes: number };
}

/** Connects to a server's stdio. `onFault` gets the reason when the stream can no longer be trusted. */
export function connect(server: ServerProcess, log: ServerLog, onFault: (reason: string) => void): MessageConnection {
  const trace = (direction: string, message: Message): void => {
    if (log.tracing) log.write(direction, JSON.stringify(message));
  };
  class Reader extends StreamMessageReader {
    override listen(deliver: DataCallback): Disposable {
      const listening = super.listen((message) => {
        trace("<--", message);
        deliver(message);
      });
      server.stdout.on("data", limitChecker(this as unknown as ReaderState, log, onFault));
      return listening;
    }
  }
  class Writer extends StreamMessageWriter {
    override async write(message: Message): Promise<void> {
      trace("-->", message);
      // A broken pipe means an exit, which is reported with its cause.
      await super.write(message).catch(() => {});
    }
  }

  const reader = new Reader(server.stdout);
  reader.partialMessageTimeout = 0;
  // Deferred, so that a banner is quoted by the check of limits and not as a malformed header.
  reader.onError((error) => queueMicrotask(() => onFault(notProtocol(log.mask(error.message)))));
  return createMessageConnection(reader, new Writer(server.stdin));
}

/** Makes a listener for stdout, to run after the reader has taken each chunk. */
function limitChecker(reader: ReaderState, log: ServerLog, onFault: (reason: string) => void): (chunk: Buffer) => void {
  let isFirstChunk = true;
  return (chunk) => {
    const { nextMessageLength, buffer } = reader;
    if (isFirstChunk && chunk.length >= 8 && !/^content-/i.test(chunk.toString("latin1", 0, 8))) {
      onFault(notProtocol(log.mask(chunk.toString().split(/content-length/i)[0] ?? "")));
    } else if (nextMessageLength > MAX_MESSAGE_MIB * 1024 * 1024) {
      onFault(`sent a message over the limit of ${MAX_MESSAGE_MIB} MiB`);
    } else if (nextMessageLength < 0 && buffer.numberOfBytes > MAX_HEADER_BYTES) {
      onFault(notProtocol(log.mask(chunk.toString())));
    }
    isFirstChunk = false;
  };
}

function notProtocol(text: string): string {
  return `wrote something other than LSP to stdout (${text.slice(0, 200).trim()}); it must log to stderr`;
}
