// Requests to the service, with the table's token and this phone's secret.

import { keep, recall } from "./memory.js";

/** `code` is the service's, or "offline" when no answer came. */
export class Refusal extends Error {
  constructor({ code, detail, flaw, limit }, retryS = 1) {
    super(detail);
    Object.assign(this, { code, retryS, flaw, limit });
  }
}

export function token() {
  try {
    const inLink = decodeURIComponent(location.hash.slice(1));
    if (inLink && inLink !== recall("token")) keep("token", inLink);
  } catch {
    // A mangled link: the token from last time may still do.
  }
  return (recall("token") ?? "").replace(/[^ -~]/g, "");
}

// crypto.randomUUID exists only on https pages.
function secret() {
  const hex = (byte) => byte.toString(16).padStart(2, "0");
  const fresh = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join("");
  return recall("secret") ?? keep("secret", fresh());
}

/** GET, or POST when there is a body: a Blob, FormData, or anything else as JSON. */
export async function request(
  path,
  body,
  {
    timeoutS = 15,
    stop = new AbortController(),
    bearer = token(),
    method = body ? "POST" : "GET",
  } = {},
) {
  const headers = { Authorization: `Bearer ${bearer}`, "X-Phone": secret() };
  if (body && !(body instanceof Blob || body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const timer = setTimeout(() => stop.abort(), timeoutS * 1000);
  try {
    const response = await fetch(path, { method, headers, body, signal: stop.signal });
    if (response.headers.get("Content-Type")?.startsWith("image/")) return await response.blob();
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return answer;
    throw new Refusal(answer, Number(response.headers.get("Retry-After")) || 1);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ code: "offline" });
  } finally {
    clearTimeout(timer);
  }
}

export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

// Scanning a new code opens the same page with another fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
