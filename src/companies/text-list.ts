import { withRoom } from '../compute/with-room.js';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Short texts, numbered as they come and kept outside the heap. */
export class TextList {
  private size = 0;
  private bytes = new Uint8Array(0);
  private starts = new Uint32Array(1);

  push(text: string): void {
    const start = this.starts[this.size++];
    this.bytes = withRoom(this.bytes, start + 3 * text.length);
    this.starts = withRoom(this.starts, this.size + 1);
    this.starts[this.size] = start + encoder.encodeInto(text, this.bytes.subarray(start)).written;
  }

  at(number: number): string {
    return decoder.decode(this.bytes.subarray(this.starts[number], this.starts[number + 1]));
  }
}
