// Bytes by key, in IndexedDB where the browser allows it and otherwise in localStorage.
// A host may serve many games from one origin, and each upload from a new path: hence the prefix.

const NAME = "farhelm";
const PREFIX = `${NAME}/`;
const SHELF = "files";
const PATIENCE = 4000; // ms; some browsers never answer a request to open a database

/** Never rejects: where storage is blocked, each later call does. */
export async function openStorage() {
  const database = await openDatabase().catch(() => null);
  // Reading both keeps in sight what was written on a day when only one of them worked.
  const places = database ? [inDatabase(database), inLocalStorage] : [inLocalStorage];
  async function fromAll(ask) {
    const [first, ...rest] = await Promise.allSettled(places.map(ask));
    if (first.status === "rejected") throw first.reason;
    return [first, ...rest].map((answer) => answer.value);
  }
  return {
    async keys_in(folder) {
      const keys = new Set((await fromAll((place) => place.keys())).flatMap((each) => each ?? []));
      const within = [...keys].filter((key) => `${key}`.startsWith(`${PREFIX}${folder}/`));
      return within.map((key) => key.slice(PREFIX.length));
    },
    async read(key, most) {
      const copies = await fromAll((place) => place.get(PREFIX + key));
      return copies.findLast(Boolean)?.subarray(0, most);
    },
    async write(key, bytes) {
      await places[0].put(PREFIX + key, bytes);
      await places[1]?.remove(PREFIX + key).catch(() => {}); // it would hide the newer copy
    },
    async remove(key) {
      await fromAll((place) => place.remove(PREFIX + key));
    },
  };
}

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, PATIENCE);
  });
}

function inDatabase(database) {
  const transact = (mode, ask) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(SHELF, mode);
      const request = ask(transaction.objectStore(SHELF));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
      transaction.commit(); // now, since a closing page gets no later turn
    });
  return {
    keys: () => transact("readonly", (shelf) => shelf.getAllKeys()),
    get: async (key) => asBytes(await transact("readonly", (shelf) => shelf.get(key))),
    put: (key, bytes) => transact("readwrite", (shelf) => shelf.put(bytes, key)),
    remove: (key) => transact("readwrite", (shelf) => shelf.delete(key)),
  };
}

// Something else on this origin may have written here. The game treats that as a damaged file.
const asBytes = (value) =>
  value === undefined || value instanceof Uint8Array ? value : new TextEncoder().encode(value);

// One character holds one byte.
const inLocalStorage = {
  keys: async () => Object.keys(localStorage),
  async get(key) {
    const text = localStorage.getItem(key);
    return text === null ? undefined : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  },
  async put(key, bytes) {
    localStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  },
  remove: async (key) => localStorage.removeItem(key),
};
