// What the device keeps, in IndexedDB. It is a stored format: a later release must still read it (docs/pad.md).

const VERSION = 1;
const RECORDS = "records";

let database = null;

/** False if the last write did not reach the device's storage. */
export let storing = true;

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open("tento-pad", VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(RECORDS, { keyPath: "id" });
  return finished(request);
}

/** Every record: the device's profile, and a sheet for each open match. */
export async function load() {
  try {
    database = await open();
    database.onclose = () => (database = null);
    return await finished(database.transaction(RECORDS).objectStore(RECORDS).getAll());
  } catch {
    storing = false;
    return [];
  }
}

async function write(change) {
  try {
    database ??= await open();
    const transaction = database.transaction(RECORDS, "readwrite", { durability: "strict" });
    change(transaction.objectStore(RECORDS));
    transaction.commit?.();
    await finished(transaction);
    storing = true;
  } catch {
    [database, storing] = [null, false];
  }
  return storing;
}

export const save = (record) => write((records) => records.put(record));
export const forget = (id) => write((records) => records.delete(id));
