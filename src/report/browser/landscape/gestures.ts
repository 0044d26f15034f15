import type { Camera } from './camera.js';

/** A place in the frame, in pixels. */
export type Spot = [left: number, top: number];

export interface Listeners {
  /** The pointer rests on a spot, or on none. `reach` is how many pixels away it still means a point. */
  point(spot: Spot | null, reach?: number): void;
  choose(spot: Spot, target: Element, reach?: number): void;
}

export const ZOOM_STEP = 1.6;
const PAN_STEP = 60;
/** A press that moves less than so many pixels is a click. */
const SLIP = 5;

function followPointers(frame: HTMLElement, camera: Camera, spotOf: (event: MouseEvent) => Spot, on: Listeners): void {
  const pressed = new Map<number, Spot>();
  let travelled = 0;
  const grip = (): { middle: Spot; span: number } => {
    const [a, b = a] = pressed.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  };
  frame.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, spotOf(event));
  });
  frame.addEventListener('pointermove', (event) => {
    const isFree = pressed.size === 0 && event.pointerType !== 'touch' && event.target instanceof HTMLCanvasElement;
    on.point(isFree ? spotOf(event) : null);
  });
  addEventListener('pointermove', (event) => {
    if (!pressed.has(event.pointerId)) return;
    const before = grip();
    pressed.set(event.pointerId, spotOf(event));
    const { middle, span } = grip();
    const [right, down] = [middle[0] - before.middle[0], middle[1] - before.middle[1]];
    travelled += Math.hypot(right, down);
    if (before.span > 0) camera.zoomBy(span / before.span, ...before.middle);
    camera.pan(right, down);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => pressed.delete(pointerId));
  }
  frame.addEventListener('pointerleave', () => on.point(null));
  frame.addEventListener('click', (event) => travelled < SLIP && on.choose(spotOf(event), event.target as Element));
  // One finger scrolls the page until the map is zoomed, and two never do.
  frame.addEventListener(
    'touchmove',
    (event) => (event.touches.length > 1 || camera.zoom > 1) && event.cancelable && event.preventDefault(),
    { passive: false },
  );
}

/** The keys work on the point that is nearest to the middle of the frame. */
function followKeys(frame: HTMLElement, camera: Camera, on: Listeners): void {
  const middle = (): Spot => [camera.width / 2, camera.height / 2];
  const actions: Record<string, () => void> = {
    ArrowLeft: () => camera.pan(PAN_STEP, 0),
    ArrowRight: () => camera.pan(-PAN_STEP, 0),
    ArrowUp: () => camera.pan(0, PAN_STEP),
    ArrowDown: () => camera.pan(0, -PAN_STEP),
    '+': () => camera.zoomBy(ZOOM_STEP),
    '=': () => camera.zoomBy(ZOOM_STEP),
    '-': () => camera.zoomBy(1 / ZOOM_STEP),
    '0': () => camera.reset(),
    Enter: () => on.choose(middle(), frame, Infinity),
  };
  frame.addEventListener('keydown', (event) => {
    if (!Object.hasOwn(actions, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
    on.point(middle(), Infinity);
  });
  frame.addEventListener('blur', () => on.point(null));
}

/** Moves the camera by wheel, drag, pinch and keys. */
export function followGestures(frame: HTMLElement, camera: Camera, on: Listeners): void {
  function spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
  followPointers(frame, camera, spotOf, on);
  followKeys(frame, camera, on);
  frame.addEventListener(
    'wheel',
    (event) => {
      // With the whole map in sight, the wheel goes on down the page. A touchpad's pinch comes with the control key.
      if (camera.zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      camera.zoomBy(Math.exp(-Math.max(Math.min(pixels * (event.ctrlKey ? 5 : 1), 200), -200) / 400), ...spotOf(event));
      on.point(null);
    },
    { passive: false },
  );
}
