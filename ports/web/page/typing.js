// The keyboard, while a text field has the focus.
import { isWithin } from "./dom.js";

/** @type {Record<string, number | undefined>} The FLYI_TYPED_ codes of src/input/embed.h. */
const CODES = { Backspace: 0x08, Enter: 0x0a, Escape: 0x1b };

/**
 * AltGr counts as Control and Alt on Windows, and Option gives accented letters on a Mac.
 * @param {KeyboardEvent} event
 */
const isShortcut = (event) =>
  event.metaKey || (!event.getModifierState("AltGraph") && (event.ctrlKey || (event.altKey && event.key <= "~")));

/**
 * Types a key into the game. False if it is not for typing, and so may be a button.
 * @type {(session: import("./session.js").Session, event: KeyboardEvent) => boolean}
 */
export function typeKey(session, event) {
  const { calls } = session;
  const { key, repeat } = event;
  const character = [...key].length === 1 ? key.codePointAt(0) : CODES[key];
  if (!character || !session.takesInput || !calls.wantsTyping() || isShortcut(event) || isWithin(event, "button")) {
    return false;
  }
  event.preventDefault();
  session.use("keys");
  // The key that opened the field may still be down.
  if (!repeat || key === "Backspace") {
    calls.type(character);
  }
  return true;
}
