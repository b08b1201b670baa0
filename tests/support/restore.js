// A server that is restored from a backup, as a client that polls it would find it.
import { once } from 'node:events';
import http from 'node:http';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { unguardedCopy } from './database.js';
import { Server } from './server.js';

// `line.url` leads to `server` until `line.restore()`, and then to `line.backup`, a second server
// with the games as they are now. A wait for a later state ends at once, as if its time had run
// out. `line.requests` lists those answered since the start or the restore, and `line.token` is the
// client's. A feed is passed on until the restore, which cuts it.
export async function withBackup(server, use) {
  const backup = new Server({ database: unguardedCopy(server.database) });
  await backup.start();
  let target = server;
  const feeds = [];
  const line = { backup, requests: [] };
  line.restore = () => {
    [target, line.requests] = [backup, []];
    for (const feed of feeds) feed.destroy();
  };
  const relay = http.createServer(async (request, response) => {
    const { method, url, headers } = request;
    [, line.token] = headers.authorization.split(' ');
    const options = { token: line.token, body: await buffer(request) };
    const { requests } = line;
    if (url === '/me/events') {
      const [feed] = await once(target.open(method, url, options).end(), 'response');
      feeds.push(response);
      pipeline(feed, response, () => {});
      response.flushHeaders();
    } else {
      const reply = await target.request(method, url.replace(/(state)\?after=.*/, '$1'), options);
      response.writeHead(reply.status).end(reply.text);
    }
    requests.push(`${method} ${url}`);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(Object.assign(line, { url: `http://127.0.0.1:${relay.address().port}` }));
  } finally {
    relay.close().closeAllConnections();
    await backup.stop();
  }
}
