// Requests to the server, and the state that all views share. URLs are relative, so each contains the token.

/** The latest response of `api/state`. */
export const state = {};
/** Dispatches `state` when `state` changes, and `pending` when the number of unsaved actions changes. */
export const events = new EventTarget();

let lastAction = Promise.resolve();
let pendingActionCount = 0;

export async function requestJson(path, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server does not respond. Run mmuw review again; every acknowledged action is saved.");
  });
  const content = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(content.error ?? `The server responded with status ${response.status}.`);
  return content;
}

export function setState(newState) {
  Object.assign(state, newState);
  events.dispatchEvent(new Event("state"));
}

export function hasPendingActions() {
  return pendingActionCount > 0;
}

/** Send an action after all earlier ones. The promise resolves when the server has written it to disk. */
export function postAction(path, body = {}) {
  pendingActionCount += 1;
  events.dispatchEvent(new Event("pending"));
  const action = lastAction
    .then(async () => {
      const result = await requestJson(path, { ...body, revision: state.revision });
      const missedActions = result.state.revision > state.revision + 1;
      setState(result.state);
      if (missedActions) events.dispatchEvent(new Event("stale"));
      return result;
    })
    .finally(() => {
      pendingActionCount -= 1;
      events.dispatchEvent(new Event("pending"));
    });
  lastAction = action.catch(() => events.dispatchEvent(new Event("stale")));
  return action;
}
