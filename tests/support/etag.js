// A body's ETag: its SipHash-2-4 under a key of zeros. Whoever can work out an ETag from the body
// learns nothing from it.
const wrap = (word) => BigInt.asUintN(64, word);
const rotate = (word, bits) => wrap(word << bits) | (word >> (64n - bits));

function mix(v, rounds) {
  const step = (to, from, bits) => {
    v[to] = wrap(v[to] + v[from]);
    v[from] = rotate(v[from], bits) ^ v[to];
  };
  for (let round = 0; round < rounds; round++) {
    step(0, 1, 13n);
    step(2, 3, 16n);
    v[0] = rotate(v[0], 32n);
    step(0, 3, 21n);
    step(2, 1, 17n);
    v[2] = rotate(v[2], 32n);
  }
}

export function etagOf(text) {
  const size = Buffer.byteLength(text);
  const bytes = Buffer.alloc(size - (size % 8) + 8);
  bytes.write(text);
  bytes[bytes.length - 1] = size % 256;
  const v = [0x736f6d6570736575n, 0x646f72616e646f6dn, 0x6c7967656e657261n, 0x7465646279746573n];
  for (let at = 0; at < bytes.length; at += 8) {
    const word = bytes.readBigUInt64LE(at);
    v[3] ^= word;
    mix(v, 2);
    v[0] ^= word;
  }
  v[2] ^= 0xffn;
  mix(v, 4);
  bytes.writeBigUInt64LE(v[0] ^ v[1] ^ v[2] ^ v[3]);
  return `"${bytes.toString('hex', 0, 8)}"`;
}
