// Bytes as text, for MicroPython and for the browser's storage.

const DIGITS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => bytes.reduce((text, byte) => text + DIGITS[byte], "");

/**
 * What is not hex comes out as zeros, which the handheld then reports as damage.
 * @param {string} text
 */
export function fromHex(text) {
  return new Uint8Array(text.length >> 1).map((_, at) =>
    Number.parseInt(text.slice(2 * at, 2 * at + 2), 16),
  );
}
