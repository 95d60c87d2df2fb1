// The IndexedDB database, and the channel on which tabs hear that it has changed.
import { openDB } from "idb";

// All of one owner's github.io sites share an origin.
export const NAME = `ordeal:${new URL(".", location).pathname}`;
export const changes = new BroadcastChannel(NAME);

let connection;

function connect() {
  connection ??= openDB(NAME, 1, {
    upgrade(database) {
      database.createObjectStore("records");
      database.createObjectStore("screen");
    },
    blocking: (_from, _to, { target }) => target.close(),
  });
  return connection;
}

/** Resolves to `use(database)`. It reconnects once, since Safari drops the connection of a tab in the background. */
export async function withDatabase(use) {
  try {
    return await use(await connect());
  } catch {
    connection = undefined;
    return use(await connect());
  }
}
