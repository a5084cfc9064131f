// Unpacks the archives that game/publish/archives.py writes.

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
const FIND_BYTECODE = `
import sys
from importlib.machinery import PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location

class Unpacked:
    paths = frozenset(listing.splitlines())

    def find_spec(self, name, path=None, target=None):
        if not path:  # which copy of a package is meant is for sys.path to say
            return None
        stem = f"{path[0]}/{name.rpartition('.')[2]}"
        for file in (f"{stem}/__init__.pyc", f"{stem}.pyc"):
            if file in self.paths:
                return spec_from_file_location(name, file, loader=SourcelessFileLoader(name, file))

sys.meta_path.insert(sys.meta_path.index(PathFinder), Unpacked())
`;

/** Python undoes Zstandard, since not every browser can. Gives undefined for a damaged pack. */
export const decompress = (pyodide, pack) => run(pyodide, DECOMPRESS, { pack });

/** Asking this file system whether a file exists takes longer than importing most modules. */
export function importWithoutSearching(pyodide, paths) {
  run(pyodide, FIND_BYTECODE, { listing: paths.join("\n") });
}

function run(pyodide, code, names) {
  const globals = pyodide.toPy(names, { depth: 1 });
  try {
    return pyodide.runPython(code, { globals });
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
