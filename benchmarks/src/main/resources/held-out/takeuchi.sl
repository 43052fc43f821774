// Deep, irregular and mutual recursion.
function tak(x, y, z) {
  if (y < x) { return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)); }
  return z;
}
function female(n) {
  if (n == 0) { return 1; }
  return n - male(female(n - 1));
}
function male(n) {
  if (n == 0) { return 0; }
  return n - female(male(n - 1));
}
function run() { return tak(22, 16, 8) * 10000 + female(60) * 100 + male(60); }
