import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { explainFileError } from '../../store/file-errors.js';

const HELD_BYTES = 48 * 2 ** 20;

const openFiles = new FinalizationRegistry(closeSync);

/** Items sorted into numbered bins. Past a fixed amount of memory they move to a temporary file. */
export class Spill<Item> {
  private held = new Map<number, Item[]>();
  private heldBytes = 0;
  private readonly stored = new Map<number, { position: number; length: number }[]>();
  private file: number | undefined;
  private fileBytes = 0;

  constructor(private readonly mostHeldBytes = HELD_BYTES) {}

  get isOnDisk(): boolean {
    return this.file !== undefined;
  }

  /** `bytes` is roughly the memory that the item takes. */
  add(bin: number, item: Item, bytes: number): void {
    const items = this.held.get(bin);
    if (items) items.push(item);
    else this.held.set(bin, [item]);
    if ((this.heldBytes += bytes) > this.mostHeldBytes) this.store();
  }

  /** A bin's items, in the order in which they came. */
  items(bin: number): Item[] {
    const parts = (this.stored.get(bin) ?? []).map(({ position, length }) => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(this.file as number, bytes, 0, length, position);
      return deserialize(bytes) as Item[];
    });
    return ([] as Item[]).concat(...parts, this.held.get(bin) ?? []);
  }

  private store(): void {
    try {
      this.file ??= this.openFile();
      for (const [bin, items] of this.held) {
        const bytes = serialize(items);
        appendFileSync(this.file, bytes);
        if (!this.stored.has(bin)) this.stored.set(bin, []);
        this.stored.get(bin)?.push({ position: this.fileBytes, length: bytes.length });
        this.fileBytes += bytes.length;
      }
    } catch (error) {
      throw explainFileError(error, 'write', `a temporary file in ${tmpdir()} (set TMPDIR to move it)`);
    }
    [this.held, this.heldBytes] = [new Map(), 0];
  }

  /** The file loses its name at once, so that it goes with the process however that ends. */
  private openFile(): number {
    const path = join(tmpdir(), `nuggets-${crypto.randomUUID()}`);
    const file = openSync(path, 'ax+', 0o600);
    unlinkSync(path);
    openFiles.register(this, file);
    return file;
  }
}
