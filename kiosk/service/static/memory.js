// What the phone keeps through a reload. Where storage is refused, it lasts as long as the page.

const copies = new Map();

// Scanning the code again opens a second tab, which must not work from an older draft.
addEventListener("storage", ({ key }) => copies.delete(key?.replace("kaleidos.", "")));

export function recall(name) {
  try {
    if (!copies.has(name)) copies.set(name, JSON.parse(localStorage.getItem(`kaleidos.${name}`)));
  } catch {
    copies.set(name, null);
  }
  return copies.get(name);
}

export function keep(name, value) {
  copies.set(name, value);
  try {
    localStorage.setItem(`kaleidos.${name}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off; the copy serves.
  }
  return value;
}
