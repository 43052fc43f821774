"use strict";
// Calls, and little else.

function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

function run() {
  return fib(28);
}
