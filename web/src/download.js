// Fetching the game with real progress, whatever headers the host sends.

/** The fault lies with the connection or the host, and not with the browser. */
export class DownloadError extends Error {}

/**
 * Compiles the file as it arrives.
 * @param {URL} url
 * @param {number} bytes The file's size. A compressing host's Content-Length would mislead.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function downloadWasm(url, bytes, onProgress) {
  const response = await fetch(url).catch((cause) => Promise.reject(new DownloadError("there was no answer", { cause })));
  if (!response.ok || !response.body) throw new DownloadError(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      received += chunk.length;
      onProgress(received / bytes);
      controller.enqueue(chunk);
    },
  });
  const [compiled, rest] = response.body.pipeThrough(counter).tee();
  // A compiler gives up alike on a file that it cannot take and on one that was cut short.
  const ended = rest.pipeTo(new WritableStream()).catch(() => {});
  try {
    return await WebAssembly.compileStreaming(new Response(compiled, { headers: { "Content-Type": "application/wasm" } }));
  } catch (cause) {
    await ended;
    throw received === bytes ? cause : new DownloadError(`${received} of ${bytes} bytes came`, { cause });
  }
}
