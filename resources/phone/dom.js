// Elements are built from text nodes and attributes, never from markup, so a name stays text.

/**
 * `kind` is a tag with classes, as in "button.primary". Among the attributes, `flags` are classes that may be off, and
 * `sizes` are CSS variables in pixels. Children that are false or null are left out.
 */
export function element(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (name === "flags") node.classList.add(...Object.keys(value).filter((flag) => value[flag]));
    else if (name === "sizes") for (const size in value) node.style.setProperty(`--${size}`, `${value[size]}px`);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function button(kind, text, onclick, attributes = {}) {
  return element(`button${kind}`, { type: "button", onclick, ...attributes }, text);
}

export function picture(kind, src, alt = "") {
  return element(`img${kind}`, { src, alt, draggable: "false" });
}

/**
 * Give `parent` these children. Those that are there already are updated in place, so that the focus,
 * a finger that is down and a screen reader's position survive other people's moves.
 */
export function update(parent, children) {
  const wanted = children.filter(Boolean);
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...parent.childNodes]) {
    if (keyOf(old) && !keys.has(keyOf(old))) old.remove();
  }
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (old && old.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh)) adopt(old, fresh);
    else parent.insertBefore(fresh, old ?? null);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function keyOf(node) {
  return node.dataset?.key;
}

function adopt(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value; // the page's security policy forbids the attribute
    else old.setAttribute(name, value);
  }
  for (const handler of ["onclick", "onsubmit", "oninput", "onchange"]) old[handler] = fresh[handler];
  update(old, [...fresh.childNodes]);
}
