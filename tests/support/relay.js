// Stands between one node and its PostgreSQL, on loopback, and can meddle with a commit.
import { once } from 'node:events';
import net from 'node:net';

// `address` is the database's, through the relay. `catchCommit` keeps back the next commit, and
// gives { deliver, cut, drop }: send it on, hang up on the node, and hang up on PostgreSQL.
// Through a relay that `isDeaf`, a node listens to the wrong channel, and so hears of no other.
export async function startRelay(database, { isDeaf } = {}) {
  const url = new URL(database.address);
  const port = Number(url.port);
  let onCommit;
  const relay = net.createServer({ noDelay: true }, (node) => {
    const postgres = net.connect({ port, host: '127.0.0.1', noDelay: true });
    let isCaught = false;
    for (const [from, to] of [[node, postgres], [postgres, node]]) {
      from.unref().on('error', () => {}).on('close', () => isCaught || to.destroy());
    }
    postgres.on('data', (bytes) => isCaught || node.write(bytes));
    node.on('data', (bytes) => {
      if (isCaught) return;
      if (isDeaf && bytes.includes('LISTEN ')) bytes.write('x', bytes.indexOf('LISTEN ') + 7);
      if (!onCommit || !bytes.includes('COMMIT\0')) return postgres.write(bytes);
      isCaught = true;
      onCommit({
        deliver: () => once(postgres.end(bytes), 'close'),
        cut: () => node.destroy(),
        drop: () => postgres.destroy(),
      });
      onCommit = null;
    });
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = relay.address().port;
  return { address: url.href, catchCommit: () => new Promise((resolve) => (onCommit = resolve)) };
}
