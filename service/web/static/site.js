// Every page works without this script. It makes taps quicker, keeps an open page up to date, and tells the time zone.
"use strict";

const POLL_MS = 2000;
const PRESENCE_MS = 50000;
const DOUBLE_CLICK_MS = 2000;
const MARGIN = 12;

const main = () => document.querySelector("main");
const byId = (id) => document.getElementById(id);
const liveParts = (root) => [...root.querySelectorAll("[data-live]")];
const htmlOfParts = (root) => new Map(liveParts(root).map((part) => [part.id, part.innerHTML]));

let shown = htmlOfParts(main()); // as the server sent it, whatever has been opened or typed since
let latestRequest = 0;
let tapsUnderWay = 0;
let lastSent = { form: null, at: 0 };

function fillInZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const field of document.querySelectorAll("[data-zone]")) {
    if (field.tagName === "INPUT" || [...field.options].some((option) => option.value === zone)) field.value = zone;
  }
}

// What is being typed, by field. It outlives a field that a tap takes away for a while.
const typed = new Map();
document.addEventListener("input", ({ target }) => target.id && typed.set(target.id, target.value));

function keepingState(change) {
  const open = [...document.querySelectorAll("details[id][open]")];
  const focused = document.activeElement;
  const { selectionStart, selectionEnd } = focused;
  change();
  for (const fold of open) byId(fold.id)?.setAttribute("open", "");
  for (const [id, value] of typed) {
    if (byId(id) && byId(id).value !== value) byId(id).value = value;
  }
  if (!focused.isConnected && focused.id) {
    byId(focused.id)?.focus({ preventScroll: true });
    byId(focused.id)?.setSelectionRange?.(selectionStart, selectionEnd);
  }
}

function show(page) {
  const fresh = page.querySelector("main");
  const sent = htmlOfParts(fresh);
  const isSameKind = [...sent.keys()].join() === [...shown.keys()].join();
  // When the seat has gone to the mail, its fields would go with it.
  const wouldLoseText = main().dataset.seat && !fresh.dataset.seat && [...typed.values()].some(Boolean);
  document.title = page.title;
  for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
    if (!document.querySelector(`link[href="${sheet.getAttribute("href")}"]`)) document.head.append(sheet);
  }
  keepingState(() => {
    if (!isSameKind && !wouldLoseText) return main().replaceWith(fresh);
    Object.assign(main().dataset, fresh.dataset);
    for (const part of liveParts(fresh)) {
      if (sent.get(part.id) !== shown.get(part.id)) byId(part.id)?.replaceChildren(...part.childNodes);
    }
  });
  shown = sent;
  fillInZone();
}

// False if a later request, or a form, has taken over.
async function load(address) {
  const request = ++latestRequest;
  const response = await fetch(address, { headers: { Accept: "text/html" } });
  if (response.status >= 400 && response.status < 500) delete main().dataset.poll;
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (request !== latestRequest) return false;
  show(page);
  history.replaceState(null, "", address);
  return true;
}

// Scrolls as little as will show each of these. Where they do not all fit, the last one wins. Returns how far.
function bringIntoView(elements) {
  let distance = 0;
  for (const element of elements) {
    const { top, bottom } = element.getBoundingClientRect();
    const [least, most] = [bottom + MARGIN - innerHeight, top - MARGIN].sort((a, b) => a - b);
    distance = Math.min(Math.max(distance, least), most);
  }
  scrollBy({ top: distance, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
  return distance;
}

// After a tap: what it changed, and what is to be tapped next. A game marks that with `data-next`.
function leadOn(anchor) {
  const next = byId("confirm") ?? document.querySelector("[data-next]");
  const wanted = (anchor === "plan" ? [byId("choose"), byId("plan")] : [byId("choose"), next]).filter(Boolean);
  const focused = document.activeElement;
  const { top, bottom } = focused.getBoundingClientRect();
  const distance = bringIntoView(wanted);
  if (byId("confirm")) {
    byId("confirm-button").focus({ preventScroll: true });
  } else if (focused === document.body || bottom < distance || top > distance + innerHeight) {
    wanted.at(-1)?.setAttribute("tabindex", "-1");
    wanted.at(-1)?.focus({ preventScroll: true });
  }
}

async function follow(href) {
  const [address, anchor] = href.split("#");
  tapsUnderWay++;
  document.body.classList.add("busy");
  const isShown = await load(address).catch(() => location.assign(href));
  document.body.classList.toggle("busy", --tapsUnderWay > 0);
  if (isShown && anchor) leadOn(anchor);
}

// The page's own address, with the half-made choice.
function currentAddress() {
  const address = new URL(main().dataset.address ?? location.href, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (!address.searchParams.has(name)) address.searchParams.set(name, value);
  }
  address.searchParams.delete("done");
  return address;
}

const isBusy = () => tapsUnderWay > 0 || Date.now() - lastSent.at < DOUBLE_CLICK_MS;

async function poll() {
  const { poll: address, revision, turn } = main().dataset;
  if (!address || document.hidden || isBusy()) return;
  const response = await fetch(address, { headers: { "If-None-Match": `"${revision}"` } });
  if (response.status !== 200 || (await response.text()) === main().dataset.revision || isBusy()) return;
  const asked = currentAddress();
  if (!(await load(asked)) || main().dataset.turn === turn || !main().dataset.address) return;
  // A new turn has an address of its own, and the choice belonged to the old one.
  if (asked.searchParams.has("draft") || asked.searchParams.has("plan")) await load(main().dataset.address);
  else history.replaceState(null, "", main().dataset.address);
}

async function sayPresent() {
  const form = document.querySelector("form.presence");
  if (form && !document.hidden) await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
}

// A request that fails, as when a phone loses its signal, is simply made again next time.
const attempt = (job) => job().catch(() => {});

async function repeat(job, everyMs) {
  for (;;) {
    await attempt(job);
    await new Promise((wake) => setTimeout(wake, everyMs));
  }
}

async function copy(button) {
  const field = byId(button.dataset.copy);
  field.select();
  await navigator.clipboard.writeText(field.value);
  button.textContent = button.dataset.copied;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest('a[href$="#choose"], a[href$="#plan"], a[data-swap]');
  if (event.detail > 1 && target.closest("#confirm .button")) {
    event.preventDefault(); // the first half of a double tap may have brought this button under the finger
  } else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    follow(link.getAttribute("href"));
  } else if (target.matches("[data-copy]")) {
    attempt(() => copy(target));
  } else if (target.matches("[data-select]")) {
    target.select();
  }
});

// The server plays a double click once. This only spares the player being told so.
document.addEventListener("submit", (event) => {
  if (event.target === lastSent.form && Date.now() - lastSent.at < DOUBLE_CLICK_MS) return event.preventDefault();
  lastSent = { form: event.target, at: Date.now() };
  latestRequest++;
});

// Catch up first: the seat may have gone to the mail while the page was hidden.
document.addEventListener("visibilitychange", () => attempt(poll).then(() => attempt(sayPresent)));
fillInZone();
repeat(poll, POLL_MS);
repeat(sayPresent, PRESENCE_MS);
