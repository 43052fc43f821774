"use strict";
// A loop whose every variable is a top-level one: a ball that bounces in a box.

const width = 640;
const gravity = 0.125;
let x = 0;
let y = 0;
let vx = 0;
let vy = 0;
let bounces = 0;
let tick = 0;

function run() {
  x = 1;
  y = 300;
  vx = 2.75;
  vy = 0;
  bounces = 0;
  tick = 0;
  while (tick < 400000) {
    vy = vy - gravity;
    x = x + vx;
    y = y + vy;
    if (x < 0 || x > width) vx = -vx;
    if (y < 0 && vy < 0) {
      vy = gravity - vy;
      if (vy > 20) vy = 5;
      bounces = bounces + 1;
    }
    tick = tick + 1;
  }
  return bounces + x + y;
}
