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
  });
  return connection;
}

export async function transaction(stores, mode) {
  try {
    return (await connect()).transaction(stores, mode);
  } catch {
    // Safari drops the connection of a tab that has been in the background.
    connection = undefined;
    return (await connect()).transaction(stores, mode);
  }
}
