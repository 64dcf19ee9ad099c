"use strict";

const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Make an element from "tag.class.class". Strings become text nodes, never markup. */
function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const badge = (severity, label = severity) => el(`span.badge.${severity}`, {}, label);
const empty = (text) => el("p.empty", {}, text);

/** Text in which `this` is code. */
const prose = (text) => text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? el("code", {}, part) : part));

/** Put the first items in `list`, and return a button that adds more. */
function paged(list, items, render, first, step = first) {
  let shown = 0;
  const button = el("button.more", { type: "button", onclick: () => show(step) });
  function show(count) {
    for (const item of items.slice(shown, (shown += count))) list.append(render(item));
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${number(Math.max(items.length - shown, 0))} left)`;
  }
  show(first);
  return button;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const largestFirst = (groups) => [...groups].sort((a, b) => b[1].length - a[1].length);
