import type { Content } from '../wire.js';

const OUTPUTS = ['stream', 'display_data', 'execute_result', 'error'];

/** Gathers what a kernel publishes into the outputs that a notebook stores. */
export class StoredOutputs {
  private outputs: Content[] = [];
  /** A later cell may update what an earlier one showed. */
  private readonly displays = new Map<string, Content>();

  hear(type: string, { transient, ...content }: Content): void {
    const id = (transient as { display_id?: string } | undefined)?.display_id ?? '';
    const last = this.outputs.at(-1);
    if (type === 'clear_output') this.outputs = [];
    else if (type === 'update_display_data') Object.assign(this.displays.get(id) ?? {}, content);
    else if (type === 'stream' && last?.output_type === type && last.name === content.name)
      last.text += String(content.text);
    else if (OUTPUTS.includes(type)) {
      const output = { output_type: type, ...content };
      this.outputs.push(output);
      if (id) this.displays.set(id, output);
    }
  }

  /** The outputs since the last call, without finished progress bars. */
  take(): Content[] {
    return this.outputs.splice(0).filter(({ data }) => (data as Content | undefined)?.['text/plain'] !== '');
  }
}
