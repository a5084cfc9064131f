// Fetches the files of manifest.js, which the build writes, and counts their bytes as they come.
import { files } from "./manifest.js";

export class DownloadError extends Error {
  name = "DownloadError";
}

export const addressOf = (name) => new URL(files[name].path, import.meta.url).href;

export class Downloads {
  #total = Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
  #loaded = 0;
  #onProgress;

  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** The file's content, as a Uint8Array. */
  async bytes(name) {
    const content = new Uint8Array(files[name].bytes);
    let filled = 0;
    try {
      const response = await fetch(addressOf(name));
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        if (filled + part.value.length > content.length) throw new Error("longer than expected");
        content.set(part.value, filled);
        filled += part.value.length;
        this.#count(part.value.length);
      }
      // Catches a transfer that was cut short, and a host's error page sent as a success.
      if (filled < content.length) throw new Error(`only ${filled} of ${content.length} bytes`);
      return content;
    } catch (error) {
      throw new DownloadError(`${addressOf(name)}: ${error.message}`);
    }
  }

  /** The zip inside a .pack file in zlib's format, as an ArrayBuffer. */
  async zip(name) {
    const packed = new Response(await this.bytes(name)).body;
    const inflated = new Response(packed.pipeThrough(new DecompressionStream("deflate")));
    return inflated.arrayBuffer().catch(() => {
      throw new DownloadError(`${addressOf(name)}: damaged on the way`);
    });
  }

  /** A module reports no progress of its own, so it counts once it is whole. */
  async module(name) {
    const module = await import(addressOf(name)).catch((error) => {
      throw error instanceof TypeError ? new DownloadError(error.message) : error;
    });
    this.#count(files[name].bytes);
    return module;
  }

  #count(bytes) {
    this.#loaded += bytes;
    this.#onProgress({ loaded: this.#loaded, total: this.#total });
  }
}
