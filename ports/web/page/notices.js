// What the page has to tell the player, in lines over the top of the game.
import { make, part } from "./dom.js";

const MOST_NOTICES = 4;

/** @type {Map<string, HTMLElement>} Oldest first. */
const shown = new Map();

/** @param {string} topic */
export function forget(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** @param {string} topic */
export const isShown = (topic) => shown.has(topic);

/**
 * Shows a notice in place of the last on its topic, until the player closes it.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => void>} actions A button for each, by its label.
 */
export function tell(topic, text, actions = {}) {
  const buttons = Object.entries(actions).map(([label, onclick]) => Object.assign(make("button", label), { onclick }));
  const close = Object.assign(make("button"), { className: "close", ariaLabel: "Close", onclick: () => forget(topic) });
  forget(topic);
  if (shown.size === MOST_NOTICES) {
    forget([...shown.keys()][0]);
  }
  const notice = make("p", make("span", text), ...buttons, close);
  shown.set(topic, notice);
  part("#message").append(notice);
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

export const reload = () => location.reload();
