import { randomUUID } from 'node:crypto';
import { findBrowser } from '../figures/browser.js';
import { toPlotlyJson, type Figure } from '../figures/figure.js';
import { drawPicture, pictureSize } from '../figures/pictures.js';
import type { View } from '../figures/show.js';
import { tableHtml, tableText } from '../figures/table-view.js';
import { escapeText } from '../figures/text.js';
import { NO_BROWSER } from '../notices/catalog/outputs.js';
import { describeProgress, type Progress } from '../run/progress.js';
import type { Content } from './wire.js';

export type Publish = (type: string, content: Content) => void;

const PLOTLY = 'application/vnd.plotly.v1+json';

let toldOfNoBrowser = false;

/** A view in each form that Jupyter can show, by media type. */
export function bundleOf(view: View): Content {
  if ('text' in view) return { 'text/plain': view.text };
  if ('table' in view) return { 'text/html': tableHtml(view.table), 'text/plain': tableText(view.table) };
  const { title, caption } = view.figure;
  return {
    [PLOTLY]: JSON.parse(toPlotlyJson(view.figure)),
    'text/plain': caption ? `${title}. ${caption}` : 'A Plotly figure',
  };
}

/** What one cell shows. */
export class CellOutputs {
  private readonly notices = new Set<string>();
  private readonly pictures: Promise<void>[] = [];
  private barId?: string;
  private closed = false;

  constructor(private readonly publish: Publish) {}

  /** With the cell's number, the view is the cell's result. */
  show(view: View, cellNumber?: number): void {
    if ('figure' in view) return this.showFigure(view.figure);
    const data = bundleOf(view);
    if (cellNumber !== undefined) this.publish('execute_result', { data, metadata: {}, execution_count: cellNumber });
    else this.publish('display_data', { data, metadata: {} });
  }

  notice(notice: string): void {
    if (this.notices.has(notice)) return;
    this.notices.add(notice);
    const style = 'border-left:3px solid #E69F00;padding-left:8px';
    const data = { 'text/html': `<div style="${style}">${escapeText(notice)}</div>`, 'text/plain': notice };
    this.publish('display_data', { data, metadata: {} });
  }

  /** One bar serves all the steps of a cell. */
  progress(progress: Progress): void {
    if (progress.finished || this.closed) return;
    const line = describeProgress(progress);
    const extent = progress.total ? ` value="${progress.done}" max="${progress.total}"` : '';
    const data = { 'text/html': `<progress${extent}></progress> ${escapeText(line)}`, 'text/plain': line };
    this.display(this.barId ? 'update_display_data' : 'display_data', (this.barId ??= randomUUID()), data);
  }

  /** Settles when every figure has its static picture. */
  async drawn(): Promise<void> {
    await Promise.all(this.pictures);
  }

  close(): void {
    this.closed = true;
    if (this.barId) this.display('update_display_data', this.barId, { 'text/plain': '' });
  }

  /**
   * The interactive figure appears at once. A PNG joins it for pages that run no scripts: GitHub, an HTML export and,
   * where Jupyter has no Plotly renderer, an untrusted notebook, which would hide an SVG.
   */
  private showFigure(figure: Figure): void {
    const id = randomUUID();
    const data = bundleOf({ figure });
    const spec = data[PLOTLY] as Figure;
    this.display('display_data', id, data);
    if (!findBrowser()) {
      if (!toldOfNoBrowser) this.notice(NO_BROWSER);
      toldOfNoBrowser = true;
      return;
    }
    const addPicture = (png: Buffer): void =>
      this.display(
        'update_display_data',
        id,
        { ...data, 'image/png': png.toString('base64') },
        { 'image/png': { width: pictureSize(spec).width } },
      );
    const explain = ({ message }: Error): void =>
      this.notice(`The figure has no static picture: ${message.split('\n')[0]}`);
    this.pictures.push(drawPicture(spec, 'png', { scale: 1 }).then(addPicture, explain));
  }

  private display(type: string, id: string, data: Content, metadata: Content = {}): void {
    this.publish(type, { data, metadata, transient: { display_id: id } });
  }
}
