/* global document, window */
// A prebuilt JupyterLab extension that draws figures with the package's own Plotly, so that Jupyter needs no plotly.py.
// JupyterLab loads it as a module-federation container: `init` receives its shared modules, and `get` gives ours.
(() => {
  const MIME_TYPE = 'application/vnd.plotly.v1+json';
  const plotlyUrl = new URL('plotly.min.js', document.currentScript.src);
  /** A figure is laid out for at least this many pixels, and scaled to fit a narrower page. */
  const LEAST_WIDTH = 720;
  let shared;
  let plotly;

  const loadPlotly = () =>
    (plotly ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: plotlyUrl, onerror: reject });
      script.onload = () => resolve(window.Plotly);
      document.head.append(script);
    }));

  async function createExtension() {
    const { Widget } = (await Object.values(shared['@lumino/widgets'])[0].get())();

    class FigureView extends Widget {
      async renderModel(model) {
        // Plotly writes into the spec that it draws, and the notebook's copy must not change.
        const spec = JSON.parse(JSON.stringify(model.data[MIME_TYPE]));
        const { width, height = 450 } = spec.layout ?? {};
        const Plotly = await loadPlotly();
        this.plot ??= this.node.appendChild(document.createElement('div'));
        this.node.style.cssText = 'max-width: 1100px; overflow: hidden';
        this.node.style.height = `${height}px`;
        let drawn;
        this.observer?.disconnect();
        this.observer = new window.ResizeObserver(() => {
          // An output out of view has no width. Plotly could not measure its text, and would set lines over each other.
          const room = this.node.clientWidth;
          if (!room) return;
          const laidOut = width ?? Math.max(room, LEAST_WIDTH);
          const scale = Math.min(1, room / laidOut);
          this.plot.style.cssText = `width: ${laidOut}px; height: ${height}px; transform: scale(${scale}); transform-origin: 0 0`;
          window.requestAnimationFrame(() => (this.node.style.height = `${Math.ceil(scale * height)}px`));
          if (drawn) Plotly.Plots.resize(this.plot);
          else drawn = Plotly.newPlot(this.plot, spec);
        });
        this.observer.observe(this.node);
      }

      dispose() {
        this.observer?.disconnect();
        if (this.plot) window.Plotly.purge(this.plot);
        super.dispose();
      }
    }

    // Safe in an untrusted notebook: a spec is data, and Plotly runs none of it.
    const rendererFactory = { safe: true, mimeTypes: [MIME_TYPE], createRenderer: () => new FigureView() };
    return () => ({
      __esModule: true,
      default: { id: 'patent-nuggets-figures:renderer', rendererFactory, rank: 1, dataType: 'json' },
    });
  }

  (window._JUPYTERLAB ??= {})['patent-nuggets-figures'] = { init: (scope) => (shared = scope), get: createExtension };
})();
