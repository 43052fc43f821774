"use strict";
// Builds and walks many short-lived binary trees, beside one that lives long.

class Tree {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }

  count() {
    if (this.left === null) return 1;
    return 1 + this.left.count() + this.right.count();
  }
}

function build(depth) {
  if (depth === 0) return new Tree(null, null);
  return new Tree(build(depth - 1), build(depth - 1));
}

function run() {
  const kept = build(12);
  let total = 0;
  let trees = 2048;
  for (let depth = 4; depth <= 12; depth = depth + 4) {
    for (let i = 0; i < trees; i++) total = total + build(depth).count();
    trees = trees / 16;
  }
  return total + kept.count();
}
