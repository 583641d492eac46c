/**
 * @typedef {object} Store Web Storage that never throws
 * @property {(key: string) => string | null} read
 * @property {(key: string, text: string) => boolean} write says whether the text was kept
 * @property {(key: string) => void} remove
 */

/**
 * @param {() => Storage} reach a sandboxed frame throws on the mere mention of its storage
 * @param {() => void} onFailure called on the first failure only
 * @returns {Store}
 */
export function openStore(reach, onFailure) {
  let failed = false;

  /** @type {<T>(use: (storage: Storage) => T) => T | null} */
  const attempt = (use) => {
    try {
      return use(reach());
    } catch {
      if (!failed) onFailure();
      failed = true;
      return null;
    }
  };

  return {
    read: (key) => attempt((storage) => storage.getItem(key)),
    write: (key, text) => attempt((storage) => storage.setItem(key, text)) !== null,
    remove: (key) => attempt((storage) => storage.removeItem(key)),
  };
}
