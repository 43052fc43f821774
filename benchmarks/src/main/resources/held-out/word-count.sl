// Tables under keys that are built at run time.
function mod(a, m) { return a - a / m * m; }
function syllable(n) {
  if (n == 0) { return "ka"; }
  if (n == 1) { return "lo"; }
  if (n == 2) { return "min"; }
  if (n == 3) { return "su"; }
  if (n == 4) { return "ter"; }
  return "a";
}
function word(n) { return syllable(mod(n, 6)) + syllable(mod(n / 6, 6)) + syllable(mod(n / 36, 6)); }
function run() {
  counts = new();
  lastSeen = new();
  i = 0;
  while (i < 216) { counts[word(i)] = 0; lastSeen[word(i)] = 0; i = i + 1; }
  seed = 7;
  gaps = 0;
  i = 0;
  while (i < 15000) {
    seed = mod(seed * 1103515245 + 12345, 2147483648);
    text = word(seed / 65536);
    counts[text] = counts[text] + 1;
    gaps = gaps + i - lastSeen[text];
    lastSeen[text] = i;
    i = i + 1;
  }
  return gaps * 1000 + counts["kalomin"];
}
