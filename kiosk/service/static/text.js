// The page's messages, from the kiosk's language files.

import { request } from "./api.js";
import { LANGUAGES } from "./languages.js";

let messages = {};
export let language = null;

export function browserLanguage() {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}

export async function useLanguage(code) {
  if (code === language) return;
  messages = await request(`/text/${code}`);
  document.documentElement.lang = language = code;
}

export function t(key, values = {}) {
  return (messages[key] ?? key).replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);
}

/** Why a request was refused, for a guest to read. */
export function excuse(refusal) {
  const key = refusal.flaw ? `phone-flaw-${refusal.flaw}` : `phone-refused-${refusal.code}`;
  return t(key in messages ? key : "phone-refused-unavailable", refusal);
}
