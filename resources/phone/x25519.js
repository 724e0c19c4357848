// Key agreement on Curve25519, after RFC 7748. Browsers switch their own cryptography off on plain http.
// BigInt does not take constant time. That is bearable because a private key is used for one connection only.

const PRIME = 2n ** 255n - 19n;
const A24 = 121665n; // (A − 2) / 4, for the curve v² = u³ + A u² + u
export const BASE_POINT = bytesOf(9n, 32);

/** Little-endian, as all numbers in both RFCs. */
export function numberOf(bytes) {
  return bytes.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);
}

export function bytesOf(number, length) {
  return Uint8Array.from({ length }, (_, index) => Number((number >> BigInt(8 * index)) & 255n));
}

const times = (one, other) => (one * other) % PRIME;
const squared = (number) => times(number, number);

/** By Fermat's little theorem. */
function inverse(number) {
  let power = 1n;
  for (const digit of (PRIME - 2n).toString(2)) power = digit === "1" ? times(squared(power), number) : squared(power);
  return power;
}

/** Of two points [x, z] whose difference is `u`: the double of the first, and their sum. */
function doubleAndAdd([x, z], [otherX, otherZ], u) {
  const [sumSquared, differenceSquared] = [squared(x + z), squared(x - z)];
  const gap = sumSquared - differenceSquared;
  const [across, back] = [times(otherX - otherZ, x + z), times(otherX + otherZ, x - z)];
  return [
    [times(sumSquared, differenceSquared), times(gap, sumSquared + A24 * gap)],
    [squared(across + back), times(u, squared(across - back))],
  ];
}

/** The point times the scalar. All three are 32 bytes. */
export function x25519(scalar, point) {
  const factor = (numberOf(scalar) & (2n ** 255n - 8n)) | (2n ** 254n);
  const u = (numberOf(point) & (2n ** 255n - 1n)) % PRIME;
  let [lower, upper] = [[1n, 0n], [u, 1n]];
  for (const digit of factor.toString(2)) {
    if (digit === "1") [upper, lower] = doubleAndAdd(upper, lower, u);
    else [lower, upper] = doubleAndAdd(lower, upper, u);
  }
  const [x, z] = lower;
  return bytesOf((times(x, inverse(z)) + PRIME) % PRIME, 32); // % keeps the sign of a negative number
}
