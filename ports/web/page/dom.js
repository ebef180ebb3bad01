// Small helpers for the document.

/** @param {string} selector Of a part of index.html. */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Strings among the children stay text.
 * @type {(tag: string, ...children: (Node | string)[]) => HTMLElement}
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @type {(event: Event, selector: string) => boolean} */
export const isWithin = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

export const IS_FRAMED = window.parent !== window;
