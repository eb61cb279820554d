// The button that copies a counterexample's input.
/* global scene */
"use strict";

document.getElementById("copy")?.addEventListener("click", async ({ currentTarget: button }) => {
  const whole = document.getElementById("whole-input");
  if (!(button instanceof HTMLElement && whole instanceof HTMLTextAreaElement)) return;
  try {
    await navigator.clipboard.writeText(whole.value);
    button.textContent = scene.words.copied;
  } catch {
    // The browser refuses, so the reader must copy it.
    whole.hidden = false;
    whole.select();
  }
});
