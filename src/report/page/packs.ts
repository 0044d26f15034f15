import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { toPlotlyJson, withoutHeading, type Figure } from '../../figures/figure.js';
import { bundle } from './document.js';
import { html, Markup } from './html.js';

/** Quick, and within a tenth of the best packing. */
const GZIP_LEVEL = 3;
/** Room for a whole pack, as zlib would otherwise wait for this thread after every 16 KiB. */
const CHUNK_BYTES = 2 ** 20;

const toElement = (name: string, packed: string): Markup =>
  new Markup(`<script type="text/plain" id="pack-${name}">${packed}</script>\n`);

/** The data of a page, each piece gzipped in an element of its own, so that the page unpacks only what it shows. */
export class Packs {
  private readonly elements: Promise<Markup>[] = [];
  private figureCount = 0;

  get hasFigures(): boolean {
    return this.figureCount > 0;
  }

  /** Packing goes on in the background; the promise tells of its end. */
  add(name: string, text: string): Promise<unknown> {
    const element = promisify(gzip)(text, { level: GZIP_LEVEL, chunkSize: CHUNK_BYTES }).then((bytes) =>
      toElement(name, bytes.toString('base64')),
    );
    this.elements.push(element);
    return element;
  }

  /** Adds Plotly, which the build has packed, and gives its hash. */
  addPlotly(): string {
    const [hash, packed] = bundle('plotly.pack').split('\n');
    this.elements.push(Promise.resolve(toElement('plotly', packed)));
    return hash;
  }

  /** Packs a figure and gives its place in the page, where it is drawn once it comes into sight. */
  figure(figure: Figure): Markup {
    const name = `figure-${++this.figureCount}`;
    const bare = withoutHeading(figure);
    void this.add(name, toPlotlyJson(bare));
    return html`<figure>
      <figcaption>
        <h3>${figure.title}</h3>
        <p class="aside">${figure.caption} <span class="narrow-only">Swipe sideways to see it all.</span></p>
      </figcaption>
      <div class="scrolls" role="region" aria-label="${figure.title}" tabindex="0">
        <div class="plot" data-pack="${name}" style="height: ${bare.layout.height}px"></div>
      </div>
    </figure>`;
  }

  finish(): Promise<Markup[]> {
    return Promise.all(this.elements);
  }
}
