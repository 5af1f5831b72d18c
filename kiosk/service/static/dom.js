// Screens are functions of the state. Strings only ever become text nodes, never markup.

/** An element: h("button.big", { onclick }, "Text"). Falsy children are left out, except 0. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  element.live = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === false || value == null) continue;
    if (name.startsWith("on") || name === "vars") element.live[name] = value;
    else if (name === "class") element.classList.add(value);
    else element.setAttribute(name === "key" ? "data-key" : name, value === true ? "" : value);
  }
  enliven(element, element.live);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/**
 * Make `parent` hold `children`, keeping the elements that are there already. An update must not
 * take away the field that is being typed in, or the button that is under a finger.
 */
export function show(parent, children) {
  const spare = [...parent.childNodes];
  const kept = children
    .flat(Infinity)
    .filter(Boolean)
    .map((child) => {
      const index = spare.findIndex((old) => kind(old) === kind(child));
      return index < 0 ? child : update(spare.splice(index, 1)[0], child);
    });
  for (const old of spare) old.remove();
  kept.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index]);
  });
}

function kind(node) {
  return `${node.nodeName} ${node.classList?.[0]} ${node.dataset?.key}`;
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const { name } of [...old.attributes]) {
    if (name !== "style" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "style" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of Object.keys(old.live ?? {})) if (name !== "vars") old[name] = null;
  old.live = fresh.live ?? {};
  enliven(old, old.live);
  if (old.nodeName !== "TEXTAREA") show(old, [...fresh.childNodes]);
  return old;
}

// The page's security policy forbids style attributes, so variables are set one by one.
function enliven(element, { vars = {}, ...handlers }) {
  // A handler that returned false would cancel its event: a key would type nothing.
  for (const name in handlers) element[name] = (event) => void handlers[name](event);
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
}
