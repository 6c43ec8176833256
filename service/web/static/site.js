// Every page works without this script. It makes taps quicker, keeps an open page up to date, and tells the time zone.
"use strict";

const POLL_MS = 2500;
const PRESENCE_MS = 50000;
const main = () => document.querySelector("main");
let latestRequest = 0;
let tapsUnderWay = 0;

function fillInZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const field of document.querySelectorAll("[data-zone]")) {
    if (field.tagName === "INPUT" || [...field.options].some((option) => option.value === zone)) field.value = zone;
  }
}

// What is being typed, by field. It outlives a field that a tap takes away for a while.
const typed = new Map();
document.addEventListener("input", ({ target }) => target.id && typed.set(target.id, target.value));

function replaceKeepingState(old, fresh) {
  const open = [...old.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
  old.replaceWith(fresh);
  for (const [id, isOpen] of open) document.getElementById(id)?.toggleAttribute("open", isOpen);
  for (const field of fresh.querySelectorAll("input[id], textarea[id], select[id]")) {
    if (typed.has(field.id)) field.value = typed.get(field.id);
  }
}

function show(page) {
  const fresh = page.querySelector("main");
  const liveParts = (root) => [...root.querySelectorAll("[data-live]")];
  const ids = (root) => liveParts(root).map((part) => part.id).join();
  const focused = document.activeElement?.id;
  document.title = page.title;
  if (ids(fresh) === ids(main())) {
    for (const part of liveParts(fresh)) {
      const old = document.getElementById(part.id);
      if (!old.isEqualNode(part)) replaceKeepingState(old, part);
    }
    for (const name of ["revision", "address", "turn"]) {
      if (name in fresh.dataset) main().dataset[name] = fresh.dataset[name];
    }
  } else if ([...typed.values()].some(Boolean) && main().dataset.seat !== fresh.dataset.seat) {
    // The seat has gone to the mail, and its fields would go with it.
    replaceKeepingState(document.getElementById("heading"), page.getElementById("heading"));
    main().dataset.revision = fresh.dataset.revision;
  } else {
    for (const sheet of page.querySelectorAll("link[rel=stylesheet]")) {
      if (!document.querySelector(`link[href="${sheet.getAttribute("href")}"]`)) document.head.append(sheet);
    }
    replaceKeepingState(main(), fresh);
  }
  if (focused && document.activeElement?.id !== focused) document.getElementById(focused)?.focus({ preventScroll: true });
  fillInZone();
}

async function load(address) {
  const request = ++latestRequest;
  const response = await fetch(address, { headers: { Accept: "text/html" } });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (request !== latestRequest) return false;
  show(page);
  history.replaceState(null, "", address);
  return true;
}

async function follow(link) {
  const address = link.getAttribute("href");
  const isOnTable = Boolean(link.closest("#table"));
  tapsUnderWay++;
  try {
    if (!(await load(address.split("#")[0]))) return;
  } catch {
    location.assign(address);
    return;
  } finally {
    tapsUnderWay--;
  }
  if (link.hasAttribute("data-swap")) return;
  const confirm = document.getElementById("confirm");
  const choose = document.getElementById("choose");
  if (confirm) {
    confirm.scrollIntoView({ block: "nearest" });
    document.getElementById("confirm-button").focus({ preventScroll: true });
  } else if (choose && (document.activeElement === document.body || !isOnTable)) {
    choose.tabIndex = -1;
    choose.focus({ preventScroll: true });
    choose.scrollIntoView({ block: "nearest" });
  }
}

// The page's own address, keeping the half-made choice only while it is the same turn.
function currentAddress() {
  const address = new URL(main().dataset.address ?? location.href, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name !== "done" && !address.searchParams.has(name)) address.searchParams.set(name, value);
  }
  return address;
}

async function poll() {
  const { poll: address, revision, turn } = main().dataset;
  if (!address || document.hidden || tapsUnderWay) return;
  const response = await fetch(address, { headers: { "If-None-Match": `"${revision}"` } });
  if (response.status !== 200 || (await response.text()) === revision || tapsUnderWay) return;
  await load(currentAddress());
  if (main().dataset.turn !== turn && main().dataset.address) await load(main().dataset.address);
}

function sayPresent() {
  const form = document.querySelector("form.presence");
  if (form && !document.hidden) return fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
}

// A request that fails, as when a phone loses its signal, is simply made again next time.
async function repeat(job, everyMs) {
  for (;;) {
    await Promise.resolve().then(job).catch(() => {});
    await new Promise((wake) => setTimeout(wake, everyMs));
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href$="#choose"], a[data-swap]');
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    follow(link);
  }
  event.target.closest("[data-select]")?.select();
});

// The server plays a double click once. This only spares the player being told so.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (Date.now() - (form.dataset.sentAt ?? 0) < 2000) event.preventDefault();
  else form.dataset.sentAt = Date.now();
});

document.addEventListener("visibilitychange", () => sayPresent()?.catch(() => {}));
fillInZone();
repeat(poll, POLL_MS);
repeat(sayPresent, PRESENCE_MS);
