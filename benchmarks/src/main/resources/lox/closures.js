"use strict";
// Closures in a hot loop: made and called in place, passed to a function, and kept with state of their own.

function adder(amount) {
  function add(value) {
    return value + amount;
  }
  return add;
}

function compose(first, second) {
  function both(value) {
    return second(first(value));
  }
  return both;
}

function counter(limit) {
  let count = 0;
  function next() {
    count = count + 1;
    if (count === limit) count = 0;
    return count;
  }
  return next;
}

function repeat(times, action) {
  for (let i = 0; i < times; i++) action(i);
}

function run() {
  let total = 0;
  const next = counter(17);
  for (let i = 0; i < 50000; i++) {
    const shift = compose(adder(i), adder(next()));
    function collect(value) {
      total = total + shift(value);
    }
    repeat(4, collect);
  }
  return total;
}
