// docker/cluster.nginx.conf in a real nginx, with a mock for Docker's resolver.
import assert from 'node:assert/strict';
import dgram from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { newFolder } from '../support/database.js';
import { create, LAST_TILE, play } from '../support/games.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';
import { freePort } from '../support/port.js';
import { suiteServer, until } from '../support/server.js';

const source = (name) => readFileSync(new URL(`../../docker/${name}`, import.meta.url), 'utf8');
const [, ALIAS] = /aliases: \[(\w+)\]/.exec(source('cluster.yaml'));
const DOCKER_TTL = [0, 0, 2, 88]; // ten minutes

// The reply to a DNS query: an A record for each address, if it asks for the nodes' alias.
function answer(query, addresses) {
  const question = query.subarray(12);
  const isKnown = question.includes(`${String.fromCharCode(ALIAS.length)}${ALIAS}\0`);
  const records = (isKnown ? addresses : []).map((address) =>
    [0xc0, 12, 0, 1, 0, 1, ...DOCKER_TTL, 0, 4, ...address.split('.').map(Number)]);
  const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0];
  return Buffer.from([...header, ...question, ...records.flat()]);
}

function configuration(port, nodePort, resolverPort) {
  const replaced = source('cluster.nginx.conf')
    .replace('listen 8080;', `listen 127.0.0.1:${port};`)
    .replace(':8080;', `:${nodePort};`)
    .replace('127.0.0.11 ', `127.0.0.1:${resolverPort} `);
  assert.deepEqual(
    replaced.match(/^ *(listen|resolver) [^ ;]+/gm).map((line) => line.trim()),
    [`resolver 127.0.0.1:${resolverPort}`, `listen 127.0.0.1:${port}`],
  );
  return replaced;
}

describe('the cluster’s nginx', NEEDS_NGINX, () => {
  const server = suiteServer();

  // The resolver gives `addresses`. A node is a relay to the one server, and counts its `visits`.
  async function startProxy(test, addresses) {
    const [port, nodePort] = [await freePort(), await freePort()];
    const resolver = dgram.createSocket('udp4').on('message', (query, from) =>
      resolver.send(answer(query, addresses), from.port, from.address));
    await once(resolver.bind(0, '127.0.0.1').unref(), 'listening');
    const settings = configuration(port, nodePort, resolver.address().port);
    test.after(await startNginx(newFolder(), settings));

    async function startNode(address) {
      const node = net.createServer((near) => {
        node.visits++;
        const far = net.connect(server.port, '127.0.0.1');
        near.on('error', () => far.destroy()).pipe(far);
        far.on('error', () => near.destroy()).pipe(near);
      });
      await once(node.listen(nodePort, address).unref(), 'listening');
      return Object.assign(node, { visits: 0 });
    }

    async function open(path, body) {
      const target = { host: '127.0.0.1', port, agent: false, method: body ? 'POST' : 'GET', path };
      const [response] = await once(http.request(target).end(JSON.stringify(body)), 'response');
      return response;
    }

    const statusOf = async (path, body) => (await open(path, body)).resume().statusCode;
    return { startNode, open, statusOf };
  }

  it('uses every node, and passes even a POST to the other when one is down', async (test) => {
    const addresses = ['127.0.0.2', '127.0.0.3'];
    const { startNode, statusOf } = await startProxy(test, addresses);
    const nodes = await Promise.all(addresses.map(startNode));
    await until('both nodes have served', async () => {
      assert.equal(await statusOf('/health'), 200);
      return nodes.every(({ visits }) => visits);
    });
    nodes[0].close();
    for (let n = 0; n < 16; n++) assert.equal(await statusOf('/games', LAST_TILE), 201);
    assert.equal(await statusOf('/metrics'), 404);
  });

  it('finds a node again at another address', async (test) => {
    const addresses = ['127.0.0.2', '127.0.0.3'];
    const { startNode, statusOf } = await startProxy(test, addresses);
    await Promise.all(addresses.map(startNode));
    assert.equal(await statusOf('/health'), 200);
    addresses[0] = '127.0.0.4';
    const moved = await startNode(addresses[0]);
    await until('the moved node serves', async () => {
      assert.equal(await statusOf('/health'), 200);
      return moved.visits;
    });
  });

  it('holds more streams than nginx’s usual 1,024 connections would', async (test) => {
    const { startNode, open } = await startProxy(test, ['127.0.0.2']);
    await startNode('127.0.0.2');
    const game = await create(server, { ...LAST_TILE, private: true });
    const streams = [];
    while (streams.length < 520) {
      streams.push(await open(`/games/${game.id}/events?access_token=${game.token}`));
    }
    await play(server, game, '6-5-head');
    for (const stream of streams) assert.match(await text(stream), /id: 1\n.*\n\nevent: end\n/);
  });
});
