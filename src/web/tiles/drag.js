// Dragging a button, with a finger or a mouse. A press that only slips is still a click.

const LIFT_PX = 8;
const SLIP_PX = 24;

/**
 * It springs back when it is let go. `drop` is told where that was, unless the drag broke off.
 * @param {HTMLElement} element @param {{ lift: () => void, drop: (point?: DOMPoint) => void }} on
 */
export function makeDraggable(element, on) {
  /** @type {PointerEvent | undefined} */
  let press;
  let furthest = 0;
  const hasMoved = () => furthest >= LIFT_PX;

  element.onpointerdown = (event) => {
    if (event.button || press) return;
    [press, furthest] = [event, 0];
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (pointerId !== press?.pointerId) return;
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    furthest = Math.max(furthest, Math.hypot(x, y));
    if (!hasMoved()) return;
    if (!element.matches('.dragged')) on.lift();
    element.classList.add('dragged');
    element.style.transform = `translate(${x}px, ${y}px)`;
  };
  element.onpointerup = element.onpointercancel = ({ type, pointerId, clientX, clientY }) => {
    if (pointerId !== press?.pointerId) return;
    press = undefined;
    element.classList.remove('dragged');
    element.style.transform = '';
    if (!hasMoved()) return;
    if (type === 'pointercancel') on.drop();
    else if (furthest < SLIP_PX) element.click();
    else on.drop(new DOMPoint(clientX, clientY));
  };
  // Chrome would take a quick drag for a fling, and spend the next tap on stopping it.
  element.addEventListener('touchmove', (event) => hasMoved() && event.preventDefault());
  // A mouse clicks at the end of a drag too.
  element.addEventListener('click', (event) => {
    if (hasMoved() && event.detail) event.stopImmediatePropagation();
  }, { capture: true });
  return element;
}
