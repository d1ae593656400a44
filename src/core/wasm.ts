const COMPILED = new Map<string, WebAssembly.Module>();

/** The exports of a fresh instance, with a memory of its own. Each module is compiled once. */
export function instantiate<Exports>(base64: string): Exports {
  if (!COMPILED.has(base64)) {
    COMPILED.set(base64, new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
  }
  return new WebAssembly.Instance(COMPILED.get(base64)!).exports as Exports;
}
