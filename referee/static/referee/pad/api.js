// Calling the server. Every call ends in {status, body}; status 0 means that Tento did not answer.

import { language } from "./i18n.js";
import { profile, setClock } from "./profile.js";

const PATIENCE = 6000;

let csrf = "";

async function call(path, secret, body) {
  const [asked, timeout] = [Date.now(), new AbortController()];
  const timer = setTimeout(() => timeout.abort(), PATIENCE);
  const credentials = secret ? { Authorization: `Token ${secret}` } : { "X-CSRFToken": csrf };
  try {
    const response = await fetch(`/api/v1/${path}/`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "Accept-Language": language, ...credentials },
      body: body && JSON.stringify(body),
      signal: timeout.signal,
    });
    return understood(response, await response.json(), asked);
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** A router's sign-in page, a proxy's error or a busy server says nothing about a tap: it counts as no answer. */
function understood({ ok, status }, body, asked) {
  if (status >= 500 || status === 429 || !(ok ? body.now || body.tournaments : body.code)) return { status: 0 };
  if (body.now) setClock(body.now, asked);
  return { status, body };
}

export async function askLobby(secret) {
  const reply = await call("pad", secret);
  csrf = reply.body?.csrf ?? csrf;
  return reply;
}

/** With no `secret` it uses the browser's session, whose CSRF token comes with the lobby. */
export async function tell(match, route, secret, fields) {
  const send = () => call(`matches/${match}/${route}`, secret, { device: profile.device, name: profile.name, ...fields });
  const reply = await send();
  return reply.status === 403 && !secret && (await askLobby()).status === 200 ? send() : reply;
}
