// Run by zstandard.py, in a folder that holds pyodide/ and files.zip. Writes files.pack.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(resolve("pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: resolve("pyodide") });
pyodide.mountNodeFS("/folder", resolve("."));
pyodide.runPython(`
from compression.zstd import CompressionParameter, compress
from pathlib import Path

options = {CompressionParameter.compression_level: 19, CompressionParameter.checksum_flag: 1}
pack = compress(Path("/folder/files.zip").read_bytes(), options=options)
Path("/folder/files.pack").write_bytes(pack)
`);
