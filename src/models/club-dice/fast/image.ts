import { FIXED_END } from './layout.js';

const PAGE = 65_536;

/** The kernel's memory while it is being laid out. It never grows afterwards. */
export class Image {
  private end = FIXED_END;
  private view: DataView;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.view = new DataView(memory.buffer);
    this.reserve(0);
  }

  /** The address of `bytes` zeroed bytes, aligned to 8. */
  reserve(bytes: number): number {
    const address = this.end;
    this.end += Math.ceil(bytes / 8) * 8;
    if (this.end > this.view.byteLength) {
      this.memory.grow(Math.ceil((this.end - this.view.byteLength) / PAGE));
      this.view = new DataView(this.memory.buffer);
    }
    return address;
  }

  bytes(address: number, values: readonly number[]): void {
    values.forEach((value, offset) => this.view.setUint8(address + offset, value));
  }

  short(address: number, value: number): void {
    this.view.setInt16(address, value, true);
  }

  word(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  long(address: number, value: number): void {
    this.view.setBigUint64(address, BigInt(value), true);
  }
}
