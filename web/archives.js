// Unpacks the archives that game/publish/archives.py and zstandard.py write.

const ENTRY = 0x04034b50;
const HEADER_BYTES = 30;
const DECOMPRESS = `
from compression.zstd import ZstdError, decompress
from pyodide.ffi import to_js

try:
    content = to_js(decompress(pack.to_bytes()))
except ZstdError:
    content = None
content
`;

/** Python undoes Zstandard, since not every browser can. Gives undefined for a damaged pack. */
export function decompress(pyodide, pack) {
  const globals = pyodide.toPy({ pack }, { depth: 1 });
  try {
    return pyodide.runPython(DECOMPRESS, { globals });
  } finally {
    globals.destroy();
  }
}

/** Writes out an uncompressed zip, sooner than Python's zipfile would, and lists its files. */
export function extract(FS, zip, folder) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const decoder = new TextDecoder();
  const [folders, paths] = [new Set(), []];
  for (let at = 0; view.getUint32(at, true) === ENTRY; ) {
    const nameEnd = at + HEADER_BYTES + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const end = start + view.getUint32(at + 18, true);
    const path = `${folder}/${decoder.decode(zip.subarray(at + HEADER_BYTES, nameEnd))}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(parent)) FS.mkdirTree(parent);
    FS.writeFile(path, zip.subarray(start, end), { canOwn: true }); // with no copy
    folders.add(parent);
    paths.push(path);
    at = end;
  }
  return paths;
}
