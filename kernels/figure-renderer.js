/* global document, window */
// A prebuilt JupyterLab extension that draws figures with the package's own Plotly, so that Jupyter needs no plotly.py.
// JupyterLab loads it as a module-federation container: `init` receives its shared modules, and `get` gives ours.
(() => {
  const MIME_TYPE = 'application/vnd.plotly.v1+json';
  const plotlyUrl = new URL('plotly.min.js', document.currentScript.src);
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
        this.node.style.cssText = `height: ${spec.layout?.height ?? 450}px; max-width: 1100px`;
        const Plotly = await loadPlotly();
        await Plotly.react(this.node, spec);
        // An output that is scrolled out of view has no width until it comes back.
        this.observer ??= new window.ResizeObserver(() => this.node.offsetWidth && Plotly.Plots.resize(this.node));
        this.observer.observe(this.node);
      }

      dispose() {
        this.observer?.disconnect();
        window.Plotly?.purge(this.node);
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
