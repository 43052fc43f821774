"use strict";
// A solver for two-way constraints. It plans which way each one flows from an edited variable, then replays the plan.

class Link {
  constructor(item, next) {
    this.item = item;
    this.next = next;
  }
}

class Variable {
  constructor(value) {
    this.value = value;
    this.constraints = null;
    this.mark = 0;
  }
}

class Constraint {
  constructor(left, right) {
    this.left = left;
    this.right = right;
    this.forward = true;
    left.constraints = new Link(this, left.constraints);
    right.constraints = new Link(this, right.constraints);
  }

  output() {
    if (this.forward) return this.right;
    return this.left;
  }

  // Points the constraint away from a known variable, and tells whether that leads to a new one.
  orient(known, mark) {
    let other = this.left;
    if (other === known) other = this.right;
    if (other.mark === mark) return false;
    other.mark = mark;
    this.forward = other === this.right;
    return true;
  }
}

class Equal extends Constraint {
  enforce() {
    if (this.forward) this.right.value = this.left.value;
    else this.left.value = this.right.value;
  }
}

class Offset extends Constraint {
  constructor(left, right, offset) {
    super(left, right);
    this.offset = offset;
  }

  enforce() {
    if (this.forward) this.right.value = this.left.value + this.offset.value;
    else this.left.value = this.right.value - this.offset.value;
  }
}

class Scale extends Constraint {
  constructor(left, right, factor) {
    super(left, right);
    this.factor = factor;
  }

  enforce() {
    if (this.forward) this.right.value = this.left.value * this.factor.value;
    else this.left.value = this.right.value / this.factor.value;
  }
}

class Planner {
  constructor() {
    this.mark = 0;
  }

  // Breadth first. The plan is its own work list.
  plan(edited) {
    this.mark = this.mark + 1;
    edited.mark = this.mark;
    const head = new Link(null, null);
    let tail = this.extend(head, edited);
    for (let step = head.next; step !== null; step = step.next) tail = this.extend(tail, step.item.output());
    return head.next;
  }

  extend(tail, known) {
    for (let link = known.constraints; link !== null; link = link.next) {
      if (link.item.orient(known, this.mark)) {
        tail.next = new Link(link.item, null);
        tail = tail.next;
      }
    }
    return tail;
  }

  drag(edited, watched) {
    const plan = this.plan(edited);
    let total = 0;
    for (let value = 0; value < 10; value++) {
      edited.value = value;
      for (let step = plan; step !== null; step = step.next) step.item.enforce();
      total = total + watched.value;
    }
    return total;
  }
}

function solve(length) {
  const offset = new Variable(3);
  const factor = new Variable(2);
  const first = new Variable(0);
  let last = first;
  let gauge = null;
  for (let i = 0; i < length; i++) {
    const twin = new Variable(0);
    const next = new Variable(0);
    gauge = new Variable(0);
    new Equal(last, twin);
    new Offset(twin, next, offset);
    new Scale(twin, gauge, factor);
    last = next;
  }
  const planner = new Planner();
  return planner.drag(first, gauge) + planner.drag(gauge, first) + planner.drag(last, first);
}

function run() {
  let total = 0;
  for (let length = 40; length < 80; length++) total = total + solve(length);
  return total;
}
