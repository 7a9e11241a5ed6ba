// winnable's own deal numbering, for browsers and Node.js. Copy it into your game:
// `deal(42)` is `winnable show 42`.

const word = (value) => BigInt.asUintN(64, value);
const rotateLeft = (value, bits) => word((value << bits) | (value >> (64n - bits)));

function* splitmix64(state) {
  for (;;) {
    state = word(state + 0x9e3779b97f4a7c15n);
    let z = word((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = word((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    yield z ^ (z >> 31n);
  }
}

function* xoshiro256plusplus(seed) {
  let [a, b, c, d] = splitmix64(seed);
  for (;;) {
    yield word(rotateLeft(word(a + d), 23n) + a);
    [c, d] = [c ^ a, d ^ b];
    [a, b, c, d] = [a ^ d, b ^ c, word(c ^ (b << 17n)), rotateLeft(d, 45n)];
  }
}

/**
 * The 52 cards in dealing order: seven rows of the tableau, then the stock from its top.
 * @param {bigint | string | number} seed A number above 2^53 has lost digits: give a string.
 * @returns {string[]}
 */
export function deal(seed) {
  const isRounded = typeof seed === "number" && !Number.isSafeInteger(seed);
  if (isRounded || !/^\d+$/.test(seed) || word(BigInt(seed)) !== BigInt(seed)) {
    throw new RangeError(`a seed is from 0 to 2^64 - 1, as a string above 2^53, not ${seed}`);
  }
  const cards = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const random = xoshiro256plusplus(BigInt(seed));
  for (let m = 52; m > 1; m--) {
    const j = Number((random.next().value * BigInt(m)) >> 64n);
    [cards[m - 1], cards[j]] = [cards[j], cards[m - 1]];
  }
  return cards;
}
