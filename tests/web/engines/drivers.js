// Firefox and WebKit as Debian ships them. Each driver runs `use` on a window that can open an
// address, run a function in the page, and click as a mouse does.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { firefox } from 'playwright-core';
import { newFolder } from '../../support/database.js';
import { freePort } from '../../support/port.js';
import { until } from '../../support/server.js';

async function withFirefox(use) {
  // This channel speaks WebDriver BiDi, and so needs no patched build.
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: '/usr/bin/firefox-esr',
  });
  try {
    const page = await browser.newPage({ locale: 'en' });
    await use({
      open: (url) => page.goto(url),
      run: (script, value) => page.evaluate(script, value),
      click: (x, y) => page.mouse.click(x, y),
    });
  } finally {
    await browser.close();
  }
}

async function withProcess(program, args, env, use) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'exit');
  try {
    await use(child);
  } finally {
    child.kill();
    await ended;
  }
}

async function withSession(driver, use) {
  async function command(method, path, body) {
    const reply = await fetch(`${driver}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    assert.ok(reply.ok, JSON.stringify(value));
    return value;
  }
  await until('the driver answers', () => fetch(`${driver}/status`).catch(() => false));
  const { sessionId } = await command('POST', '', { capabilities: {} });
  const post = (path, body) => command('POST', `/${sessionId}/${path}`, body);
  const mouse = (...actions) =>
    post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  try {
    await use({
      open: (url) => post('url', { url }),
      run: (script, value = null) =>
        post('execute/sync', { script: `return (${script})(...arguments)`, args: [value] }),
      click: (x, y) => mouse({ type: 'pointerMove', x, y }, ...press),
    });
  } finally {
    await command('DELETE', `/${sessionId}`);
  }
}

// WebKitGTK has no headless mode, so it gets a display of its own.
const withWebKit = (use) => withProcess('Xvfb', ['-displayfd', '1'], process.env, async (xvfb) => {
  const [display] = await once(xvfb.stdout, 'data');
  const env = { PATH: process.env.PATH, DISPLAY: `:${Number(display)}`, HOME: newFolder() };
  // With no graphics card, compositing takes most of its time.
  env.WEBKIT_DISABLE_COMPOSITING_MODE = '1';
  const port = await freePort();
  await withProcess('WebKitWebDriver', [`--port=${port}`], env, () =>
    withSession(`http://127.0.0.1:${port}`, use));
});

export const ENGINES = { Firefox: withFirefox, WebKit: withWebKit };
