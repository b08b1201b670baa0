// Reading a stream of events. A browser has only six connections to a host to share among its tabs,
// so a tab that is hidden hangs up.

const SILENCE_MS = 40_000; // the server sends something every 15 seconds

/**
 * Not by a pattern's ^ and $, which also take U+2028 and U+2029 for the end of a line.
 * @param {string} event @param {string} name
 */
function fieldOf(event, name) {
  const start = `${name}: `;
  return event.split(/[\r\n]/).find((line) => line.startsWith(start))?.slice(start.length) ?? '';
}

/**
 * One connection's events, in the batches in which they come, after an empty one when it opens. It
 * uses fetch, which unlike EventSource shows the heartbeats.
 * @param {(hangUp: AbortSignal) => Promise<Response>} connect @param {AbortSignal} signal
 */
export async function* eventsOf(connect, signal) {
  signal.throwIfAborted();
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener('abort', hangUp, { signal: connection.signal });
  for (const type of ['visibilitychange', 'offline']) {
    addEventListener(type, hangUp, { capture: true, signal: connection.signal });
  }
  const reply = await connect(connection.signal).catch((error) => {
    hangUp();
    throw error;
  });
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  yield [];
  for (let text = ''; ;) {
    const watchdog = setTimeout(hangUp, SILENCE_MS);
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(watchdog);
    if (!chunk?.value) return hangUp();
    const blocks = (text + chunk.value).split(/\r?\n\r?\n/);
    text = blocks.pop() ?? '';
    yield blocks.flatMap((block) => {
      const type = fieldOf(block, 'event');
      return type ? { type, data: JSON.parse(fieldOf(block, 'data')) } : [];
    });
  }
}
