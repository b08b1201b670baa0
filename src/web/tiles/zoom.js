// A closer look at a picture of tiles that has become small. It then scrolls in its box.
import { button } from '../dom.js';
import { icon } from '../table/layout.js';

/** @import { Phrasebook } from '../phrasebook.js' */

// A tile's width, which is one unit of the picture.
const SMALL_PX = 20;
const CLOSE_PX = 32;

const LENS = ['M4 10.5a6.5 6.5 0 1 0 0-.1M15.5 15.5 21 21M8 10.5h5', 'M10.5 8v5'];

export class Zoom {
  isIn = false;
  /** What to keep in view. @type {Element | null} */
  subject = null;

  /** @param {Phrasebook} words @param {HTMLElement} box @param {SVGSVGElement} picture */
  constructor({ say }, box, picture) {
    const marks = { class: 'tool zoom', 'aria-label': say('zoom'), title: say('zoom') };
    this.box = box;
    this.picture = picture;
    this.control = button(icon(...LENS), () => this.set(!this.isIn), marks);
    this.fit(null);
  }

  /** @param {boolean} isIn */
  set(isIn) {
    this.isIn = isIn;
    this.fit(this.subject);
  }

  /** For whenever the picture has changed. @param {Element | null} subject null if it is empty */
  fit(subject) {
    const { box, picture, control } = this;
    const { width = 0, height = 0 } = picture.viewBox.baseVal ?? {};
    const isIn = (this.isIn &&= subject !== null);
    this.subject = subject;
    box.classList.toggle('close', isIn);
    box.tabIndex = isIn ? 0 : -1; // so that the keyboard can scroll it
    picture.style.width = isIn ? `${width * CLOSE_PX}px` : '';
    picture.style.height = isIn ? `${height * CLOSE_PX}px` : '';
    const isSmall = Math.min(box.clientWidth / width, box.clientHeight / height) < SMALL_PX;
    control.ariaPressed = `${isIn}`;
    control.classList.toggle('unneeded', !isIn && !(subject && isSmall));
    if (isIn && subject) this.centre(subject);
  }

  /** @param {Element} subject */
  centre(subject) {
    const [to, from] = [subject, this.box].map((one) => one.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    this.box.scrollBy(to.x - from.x, to.y - from.y);
  }
}
