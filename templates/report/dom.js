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
  const button = el("button.more", { type: "button", onclick: more });
  button.shown = 0;
  button.showUpTo = (count) => {
    for (const item of items.slice(button.shown, count)) list.append(render(item));
    button.shown = Math.max(button.shown, count);
    button.hidden = button.shown >= items.length;
    button.textContent = `Show more (${number(Math.max(items.length - button.shown, 0))} left)`;
  };
  function more() {
    const last = list.lastElementChild;
    button.showUpTo(button.shown + step);
    const added = last?.nextElementSibling;
    (added?.matches("a") ? added : added?.querySelector("a"))?.focus({ preventScroll: true });
  }
  button.showUpTo(first);
  return button;
}

const action = (label, onclick, attributes = {}) => el("button.small", { type: "button", onclick, ...attributes }, label);
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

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
