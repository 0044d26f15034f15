import type { Figure } from './figure.js';

/** The figure for a picture, where nothing can be pressed: its menus and sliders give way to a line with their state. */
export function withoutControls(figure: Figure): Figure {
  const { updatemenus = [], sliders = [], ...layout } = figure.layout;
  const states = [
    ...updatemenus.map(({ buttons, active = 0, showactive }) => showactive !== false && buttons?.[active]?.label),
    ...sliders.map(
      ({ steps, active = 0, currentvalue }) => `${currentvalue?.prefix ?? ''}${steps?.[active]?.label ?? ''}`,
    ),
  ].filter(Boolean);
  if (states.length === 0) return { ...figure, layout };
  const line = {
    ...{ text: states.join('; '), showarrow: false, font: { size: 12 } },
    ...({ x: 1, y: 1, xref: 'paper', yref: 'paper', xanchor: 'right', yanchor: 'bottom' } as const),
  };
  const margin = { ...layout.margin, t: Math.max(layout.margin?.t ?? 0, 24) };
  return { ...figure, layout: { ...layout, margin, annotations: [...(layout.annotations ?? []), line] } };
}
