// Fetching the game with real progress, whatever headers the host sends.

/**
 * @param {URL} url
 * @param {number} bytes The file's size. A compressing host's Content-Length would mislead.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Response>} A response that can be compiled as it arrives.
 */
export async function downloadWasm(url, bytes, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      received += chunk.length;
      onProgress(received / bytes);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}
