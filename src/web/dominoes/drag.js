// Dragging a button, with a finger or a mouse. A press that stays put is still a click.

const SLIP_PX = 10;

/**
 * It goes back to its place when it is let go. There is no point if the browser took the gesture.
 * @param {HTMLElement} element @param {{ lift: () => void, drop: (point?: DOMPoint) => void }} on
 */
export function makeDraggable(element, on) {
  /** @type {PointerEvent | undefined} */
  let press;
  let hasMoved = false;

  element.onpointerdown = (event) => {
    if (event.button || press) return;
    [press, hasMoved] = [event, false];
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (pointerId !== press?.pointerId) return;
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (!hasMoved && Math.hypot(x, y) < SLIP_PX) return;
    if (!hasMoved) on.lift();
    hasMoved = true;
    element.classList.add('dragged');
    element.style.transform = `translate(${x}px, ${y}px)`;
  };
  element.onpointerup = element.onpointercancel = ({ type, pointerId, clientX, clientY }) => {
    if (pointerId !== press?.pointerId) return;
    press = undefined;
    element.classList.remove('dragged');
    element.style.transform = '';
    if (hasMoved) on.drop(type === 'pointerup' ? new DOMPoint(clientX, clientY) : undefined);
  };
  // A mouse clicks at the end of a drag too.
  element.addEventListener('click', (event) => {
    if (hasMoved && event.detail) event.stopImmediatePropagation();
  }, { capture: true });
  return element;
}
