import type * as PlotlyModule from 'plotly.js-dist-min';
import { element } from './dom.js';
import { unpack } from './unpack.js';

/** Added to the page by its packed script. */
declare const Plotly: typeof PlotlyModule;

let loaded: Promise<void> | undefined;

async function draw(plot: HTMLElement): Promise<void> {
  await (loaded ??= unpack('plotly').then((code) => document.head.append(element('script', {}, code))));
  const { data, layout, config } = JSON.parse(await unpack(plot.dataset.pack!));
  await Plotly.newPlot(plot, data, layout, { ...config, responsive: false });
  // A figure that was hidden while the window changed gets its new size when it shows again.
  new ResizeObserver(() => plot.offsetWidth > 0 && Plotly.relayout(plot, { width: plot.offsetWidth })).observe(plot);
}

/** Draws each figure when it comes near the screen. Plotly itself is not loaded before the first. */
export function setUpFigures(): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        observer.unobserve(target);
        void draw(target.querySelector('.plot')!);
      }
    },
    { rootMargin: '200px' },
  );
  document.querySelectorAll('figure').forEach((figure) => observer.observe(figure));
}
