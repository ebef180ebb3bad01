// Fetches the game's files, showing how far it has come and saying what went wrong.
import { part } from "./dom.js";

const MODULE = "game.wasm.gz";

/** @param {Response} response */
async function readShowingProgress({ body, headers }) {
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  // The length is of the bytes on the wire, which are fewer if the browser unpacks them.
  const length = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  const reader = body?.getReader();
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    chunks.push(chunk);
    size += chunk.length;
    if (length) {
      bar.value = size / length;
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @param {string} name Of a file beside the page. */
export async function download(name) {
  const broken = () => {
    throw new Error(location.protocol === "file:"
      ? `${name} cannot be read from disk. Open the page from a web server, or export it as one HTML file.`
      : `${name} did not arrive. Check the connection, and try again.`);
  };
  const response = await fetch(`./${name}`).catch(broken);
  if (!response.ok) {
    throw new Error(`${name} cannot be loaded: the server answered ${response.status}.`);
  }
  return readShowingProgress(response).catch(broken);
}

/** The game's module. A page that is one file holds it as base64. */
export async function loadModule() {
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Error("This browser is too old for the game, or has WebAssembly turned off.");
  }
  const embedded = document.querySelector("#module")?.textContent;
  let bytes = embedded ? Uint8Array.from(atob(embedded), (letter) => letter.charCodeAt(0)) : await download(MODULE);
  // Some hosts have the browser unpack a .gz by itself.
  if (bytes[0] === 0x1f) {
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    bytes = new Uint8Array(await new Response(unpacked).arrayBuffer().catch(() => new ArrayBuffer(0)));
  }
  if (new TextDecoder().decode(bytes.subarray(0, 4)) !== "\0asm") {
    throw new Error(`${MODULE} is damaged, or is not the game.`);
  }
  return bytes;
}
