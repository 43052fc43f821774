"use strict";
// Tasks of four kinds pass packets round. The scheduler always runs the most urgent task that has one.

class Packet {
  constructor(value) {
    this.next = null;
    this.value = value;
    this.hops = 0;
  }
}

class Queue {
  constructor() {
    this.head = null;
    this.tail = null;
  }

  isEmpty() {
    return this.head === null;
  }

  add(packet) {
    packet.next = null;
    if (this.tail === null) this.head = packet;
    else this.tail.next = packet;
    this.tail = packet;
  }

  take() {
    const packet = this.head;
    this.head = packet.next;
    if (this.head === null) this.tail = null;
    return packet;
  }
}

class Task {
  constructor(scheduler) {
    this.inbox = new Queue();
    this.output = null;
    this.lessUrgent = scheduler.mostUrgent;
    this.handled = 0;
    scheduler.mostUrgent = this;
  }

  isReady() {
    return !this.inbox.isEmpty();
  }

  step() {
    this.handled = this.handled + 1;
    this.handle(this.inbox.take());
  }

  send(task, packet) {
    packet.hops = packet.hops + 1;
    task.inbox.add(packet);
  }
}

class Producer extends Task {
  handle(packet) {
    packet.value = packet.value + 37;
    if (packet.value >= 101) packet.value = packet.value - 101;
    this.send(this.output, packet);
  }
}

class Router extends Task {
  constructor(scheduler, low, high) {
    super(scheduler);
    this.output = low;
    this.high = high;
  }

  handle(packet) {
    if (packet.value < 50) this.send(this.output, packet);
    else this.send(this.high, packet);
  }
}

// Holds a packet back until it has a second.
class Batcher extends Task {
  constructor(scheduler) {
    super(scheduler);
    this.held = null;
  }

  handle(packet) {
    if (this.held === null) {
      this.held = packet;
      return;
    }
    this.send(this.output, this.held);
    this.send(this.output, packet);
    this.held = null;
  }
}

class Device extends Task {
  constructor(scheduler) {
    super(scheduler);
    this.total = 0;
  }

  handle(packet) {
    this.total = this.total + packet.value + packet.hops;
    packet.hops = 0;
    this.send(this.output, packet);
  }
}

class Scheduler {
  constructor() {
    this.mostUrgent = null;
  }

  runFor(steps) {
    for (let i = 0; i < steps; i++) {
      let task = this.mostUrgent;
      while (!task.isReady()) task = task.lessUrgent;
      task.step();
    }
  }
}

function run() {
  const scheduler = new Scheduler();
  const producer = new Producer(scheduler);
  const disk = new Device(scheduler);
  const batcher = new Batcher(scheduler);
  const screen = new Device(scheduler);
  producer.output = new Router(scheduler, batcher, screen);
  batcher.output = disk;
  disk.output = producer;
  screen.output = producer;
  for (let i = 0; i < 8; i++) producer.inbox.add(new Packet(i * 11));
  scheduler.runFor(100000);
  return disk.total * 3 + screen.total + batcher.handled;
}
