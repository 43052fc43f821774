"use strict";
// Five bodies under gravity. Lox has no square root, so both twins take the same steps of Newton's method.

class Body {
  constructor(x, y, z, vx, vy, vz, mass, next) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.vx = vx;
    this.vy = vy;
    this.vz = vz;
    this.mass = mass;
    this.next = next;
  }

  push(dx, dy, dz, strength) {
    this.vx = this.vx + dx * strength;
    this.vy = this.vy + dy * strength;
    this.vz = this.vz + dz * strength;
  }

  move(dt) {
    this.x = this.x + this.vx * dt;
    this.y = this.y + this.vy * dt;
    this.z = this.z + this.vz * dt;
  }
}

function squareRoot(square) {
  let root = 1 + square / 8;
  for (let i = 0; i < 4; i++) root = (root + square / root) * 0.5;
  return root;
}

function advance(bodies, dt) {
  for (let a = bodies; a !== null; a = a.next) {
    for (let b = a.next; b !== null; b = b.next) {
      const dx = b.x - a.x;
      const dy = b.y - a.y;
      const dz = b.z - a.z;
      const square = dx * dx + dy * dy + dz * dz;
      const pull = dt / (square * squareRoot(square));
      a.push(dx, dy, dz, b.mass * pull);
      b.push(dx, dy, dz, -a.mass * pull);
    }
  }
  for (let body = bodies; body !== null; body = body.next) body.move(dt);
}

function run() {
  let bodies = new Body(2.1, 0.1, 0.05, -0.1, 4.3, 0.1, 0.02, null);
  bodies = new Body(-0.2, 4.5, -0.1, -2.9, -0.1, 0.05, 0.04, bodies);
  bodies = new Body(-7.3, 0.3, 0.2, -0.1, -2.3, -0.04, 0.01, bodies);
  bodies = new Body(0.4, -10.6, 0.3, 1.9, 0.1, 0.02, 0.03, bodies);
  bodies = new Body(0.01, 0.02, 0.03, 0.001, -0.002, 0.0001, 39.5, bodies);
  for (let step = 0; step < 5000; step++) advance(bodies, 0.01);
  let sum = 0;
  for (let body = bodies; body !== null; body = body.next) sum = sum + body.x + body.y + body.z;
  return sum;
}
