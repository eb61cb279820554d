// Moves through the steps.
/* global element, scene, BLANK, momentAt, viewer, boardAsText */
"use strict";

const ANIMATION_MS = 900;
const PAUSE_MS = 1100;

const last = scene.steps.length;
const [slider, numberBox, skipBox] = ["slider", "number", "skip"].map((id) => element(id, HTMLInputElement));
const list = element("steps", HTMLOListElement);
const asText = element("as-text", HTMLDetailsElement);
const [preface, player] = [document.getElementById("preface"), element("player", HTMLElement)];
const [backButton, playButton, nextButton] = ["back", "play", "next"].map((id) => element(id, HTMLButtonElement));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let now = momentAt(0);
let [frame, timer, playing] = [0, 0, false];

/**
 * The step before or after this one, past any that are skipped. The first and the last never are.
 * @param {-1 | 1} way
 */
function neighbour(way) {
  let index = now.index + way;
  while (skipBox.checked && index < last && scene.steps[index - 1]?.quiet) index += way;
  return Math.min(Math.max(index, 0), last);
}

/**
 * Goes to `index`, and animates the step if it is the next one.
 * @param {number} index
 */
function show(index) {
  const isAnimated = index > now.index && index === neighbour(1) && !reducedMotion.matches;
  now = momentAt(Math.min(index, last), now);
  describe();

  cancelAnimationFrame(frame);
  clearTimeout(timer);
  const { lines, cleared, shifts } = now.step;
  const hasRay = lines.some((line) => line.kind === "ray");
  const duration = !isAnimated ? 0 : hasRay ? ANIMATION_MS : cleared.length + shifts.length > 0 ? ANIMATION_MS / 2 : 0;
  const started = performance.now();
  const animate = () => {
    const progress = duration ? Math.min((performance.now() - started) / duration, 1) : 1;
    if (duration) viewer.advance(progress);
    element("stage", HTMLElement).ariaBusy = `${progress < 1}`;
    if (progress < 1) frame = requestAnimationFrame(animate);
    else if (now.index === last) setPlaying(false);
    else if (playing) timer = setTimeout(() => go(neighbour(1)), PAUSE_MS);
  };
  viewer.show(now);
  animate();
}

/**
 * Shows `index`, and puts it in the address, so that the address is a link to this step.
 * @param {number} index
 */
function go(index) {
  show(index);
  try {
    history.replaceState(null, "", `#step-${now.index}`);
  } catch {
    // Safari refuses more than a few changes a second, which dragging the slider makes.
  }
}

/** Brings everything but the picture up to date. */
function describe() {
  const conclusion = document.createElement("strong");
  conclusion.textContent = now.index === last ? scene.conclusion : "";
  element("caption", HTMLElement).replaceChildren(`${now.step.caption} `, conclusion);
  element("text", HTMLElement).textContent = boardAsText(now.after);
  slider.value = numberBox.value = `${now.index}`;
  backButton.ariaDisabled = `${now.index === 0}`;
  nextButton.ariaDisabled = `${now.index === last}`;

  // Only the current step of the list is a stop for Tab, and it takes the focus if the list has that.
  const links = list.querySelectorAll("a");
  const link = links[now.index];
  links.forEach((other) => Object.assign(other, { ariaCurrent: other === link ? "step" : null, tabIndex: other === link ? 0 : -1 }));
  if (list.contains(document.activeElement)) link.focus({ preventScroll: true });
  // Not `scrollIntoView`, which on a phone would scroll the board out of sight.
  const lowest = link.offsetTop + link.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), link.offsetTop);
}

/** @param {boolean} value */
function setPlaying(value) {
  playing = value;
  playButton.textContent = playing ? scene.words.pause : scene.words.play;
  clearTimeout(timer);
}

function togglePlaying() {
  if (!last) return;
  setPlaying(!playing);
  if (playing) go(now.index === last ? 0 : neighbour(1));
}

/**
 * What any control but Play does: it stops playing, and goes to `index`.
 * @param {number} index
 */
function jump(index) {
  setPlaying(false);
  go(index);
}

/** An address with no step opens at the top of the page. */
function followAddress() {
  const step = /^#step-(\d+)$/.exec(location.hash)?.[1];
  setPlaying(false);
  show(Number(step ?? 0));
  if (step !== undefined) player.scrollIntoView();
}

/** @param {MouseEvent} event */
function onListClick(event) {
  if (!(event.target instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  jump(Number(event.target.dataset.number));
  // On a phone the list is below the board, which must come back into sight, and the focus with it.
  if (player.getBoundingClientRect().top > -1) return;
  player.scrollIntoView();
  nextButton.focus();
}

function onNumberTyped() {
  const index = Math.round(numberBox.valueAsNumber);
  jump(Number.isNaN(index) ? now.index : Math.min(Math.max(index, 0), last));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [back, next] = [neighbour(-1), neighbour(1)];
  /** @type {Record<string, number | undefined>} */
  const targets = { ArrowLeft: back, ArrowRight: next, Home: 0, End: last };
  if (!preface) Object.assign(targets, { PageUp: back, PageDown: next });
  if (list.contains(document.activeElement)) Object.assign(targets, { ArrowUp: back, ArrowDown: next });
  const target = targets[event.key];
  const look = (event.shiftKey && viewer.keys[`Shift ${event.key}`]) || viewer.keys[event.key];
  const isIn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
  // Text that has the focus is scrolled or edited by these keys.
  if (event.altKey || event.ctrlKey || event.metaKey || isIn(".scrolls, #number")) return;
  // So is the document, until the player has come into sight.
  if (player.getBoundingClientRect().top > innerHeight / 2 && !isIn("main *, nav *")) return;
  if (look) look();
  else if (target !== undefined) jump(target);
  else if (event.key === " " && !isIn("button, summary, #skip")) togglePlaying();
  else return;
  event.preventDefault();
}

document.querySelectorAll("[data-text], [data-label]").forEach((item) => {
  const [text, label] = ["data-text", "data-label"].map((name) => scene.words[item.getAttribute(name) ?? ""]);
  if (text) item.textContent = text;
  else item.ariaLabel = label;
});
[BLANK, ...scene.steps].forEach(({ caption, quiet }, index) => {
  const link = Object.assign(document.createElement("a"), { href: `#step-${index}`, textContent: caption, className: quiet ? "quiet" : "" });
  link.dataset.number = `${index}`;
  list.appendChild(document.createElement("li")).append(link);
});
element("count", HTMLElement).textContent = `/ ${last}`;
playButton.ariaDisabled = `${!last}`;
element("skipping", HTMLElement).hidden = !scene.steps.some((step) => step.quiet);
slider.max = numberBox.max = `${last}`;
numberBox.addEventListener("change", onNumberTyped);
// What is typed takes the place of the number, and Enter gives the keys back to the player.
numberBox.addEventListener("focus", () => setPlaying(false));
for (const type of ["focus", "click"]) numberBox.addEventListener(type, () => numberBox.select());
numberBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  slider.focus();
});
slider.addEventListener("input", () => jump(slider.valueAsNumber));
backButton.addEventListener("click", () => now.index > 0 && jump(neighbour(-1)));
nextButton.addEventListener("click", () => now.index < last && jump(neighbour(1)));
playButton.addEventListener("click", togglePlaying);
list.addEventListener("click", onListClick);
asText.addEventListener("toggle", () => asText.open && asText.scrollIntoView({ block: "nearest" }));
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
followAddress();
