// A little of everything. bin/sl also runs this once, to learn which classes to archive for a quick start.

function factorial(n) {
  if (n <= 1) { return 1; }
  return n * factorial(n - 1);
}

function point(x, y) {
  p = new();
  p.x = x;
  p.y = y;
  return p;
}

function add(a, b) { return point(a.x + b.x, a.y + b.y); }

function fold(count, step, value) {
  i = 0;
  while (i < count) {
    value = step(value, i);
    i = i + 1;
  }
  return value;
}

function walk(position, i) { return add(position, point(i, 0 - i / 2)); }

function addDigit(text, i) { return text + (i - i / 10 * 10); }

function primesBelow(limit) {
  composite = new();
  n = 2;
  while (n < limit) { composite[n] = 1 == 0; n = n + 1; }
  count = 0;
  n = 1;
  while (1 == 1) {
    n = n + 1;
    if (n >= limit) { break; }
    if (composite[n]) { continue; }
    count = count + 1;
    multiple = n * n;
    while (multiple < limit) { composite[multiple] = 1 == 1; multiple = multiple + n; }
  }
  return count;
}

function main() {
  /* Numbers grow past 64 bits as needed. */
  println("60! = " + factorial(60));

  end = fold(1000, walk, point(0, 0));
  if (isNull(end) || (end.x > 0 && end.y != 0)) {
    println("The walk ends at " + end.x + ", " + end.y);
  } else {
    println("The walk went nowhere");
  }

  println(fold(60, addDigit, ""));
  println("There are " + primesBelow(1000) + " primes below 1000");
}
