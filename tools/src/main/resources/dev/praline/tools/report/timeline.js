'use strict';

/** One lane for each function that has events, in the order in which they got hot. */
class Timeline {
  static AXIS = 22;
  static MAX_HEIGHT = 240;

  constructor(box, duration, onSelect) {
    this.canvas = box.querySelector('canvas');
    this.tip = box.querySelector('#tip');
    this.duration = Math.max(duration, 1);
    this.range = [0, this.duration];
    this.lanes = [];
    this.canvas.onpointerdown = event => {
      this.dragFrom = event.offsetX;
      this.canvas.setPointerCapture(event.pointerId);
    };
    this.canvas.onpointermove = event => this.hover(event.offsetX, event.offsetY);
    this.canvas.onpointerleave = () => this.tip.hidden = true;
    this.canvas.onpointerup = event => this.release(event.offsetX, event.offsetY, onSelect);
    this.canvas.ondblclick = () => this.zoom(0, this.duration);
    new ResizeObserver(() => this.draw()).observe(box);
    matchMedia('(prefers-color-scheme: dark)').onchange = () => this.draw();
  }

  show(functions) {
    this.candidates = functions.filter(each => each.events.length).sort((a, b) => a.events[0].start - b.events[0].start);
    this.zoom(...this.range);
  }

  select(selected) {
    this.selected = selected;
    this.draw();
  }

  /** Keeps the lanes where something happens in the range, so that zooming in makes room for names. */
  zoom(from, to) {
    this.range = [from, to];
    this.lanes = this.candidates.filter(each => each.events.some(event => event.time >= from && event.start <= to));
    this.draw();
  }

  x(time) {
    const [from, to] = this.range;
    return this.left + (Math.min(Math.max(time, from), to) - from) / (to - from) * (this.width - this.left - 8);
  }

  time(x) {
    const [from, to] = this.range;
    return from + Math.min(Math.max((x - this.left) / (this.width - this.left - 8), 0), 1) * (to - from);
  }

  draw(dragTo) {
    const count = Math.max(this.lanes.length, 1);
    this.lane = Math.min(18, Timeline.MAX_HEIGHT / count);
    this.width = this.canvas.parentElement.clientWidth;
    this.left = this.lane >= 10 ? Math.min(200, this.width / 4) : 8;
    this.height = Timeline.AXIS + count * this.lane + 6;
    this.canvas.width = this.width * devicePixelRatio;
    this.canvas.height = this.height * devicePixelRatio;
    this.canvas.style.height = `${this.height}px`;
    const style = getComputedStyle(this.canvas);
    const colours = {};
    this.pen = this.canvas.getContext('2d');
    this.use = name => this.pen.fillStyle = colours[name] ??= style.getPropertyValue(`--${name}`);
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = '11px system-ui, sans-serif';
    this.pen.textBaseline = 'middle';
    this.drawAxis();
    for (const layer of [this.drawCode, this.drawEvents]) {
      this.lanes.forEach((each, index) => layer.call(this, each, Timeline.AXIS + index * this.lane));
    }
    if (!this.lanes.length) {
      this.use('muted');
      this.pen.fillText('No compilation to show.', 8, Timeline.AXIS + 9);
    }
    if (dragTo !== undefined) {
      this.use('selection');
      this.pen.fillRect(this.dragFrom, 0, dragTo - this.dragFrom, this.height);
    }
  }

  drawAxis() {
    const [from, to] = this.range;
    const least = (to - from) * 80 / Math.max(this.width - this.left, 80);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = [1, 2, 5, 10].map(factor => factor * power).find(size => size >= least);
    for (let tick = Math.ceil(from / step); tick * step <= to; tick++) {
      this.use('line');
      this.pen.fillRect(Math.round(this.x(tick * step)), 4, 1, this.height);
      this.use('muted');
      const [label, x] = [`${+(tick * step).toFixed(2)} ms`, this.x(tick * step) + 4];
      if (x + this.pen.measureText(label).width < this.width) this.pen.fillText(label, x, 11);
    }
  }

  drawCode(lane, top) {
    if (lane === this.selected) {
      this.use('selection');
      this.pen.fillRect(0, top, this.width, Math.max(this.lane, 2));
    }
    if (this.lane >= 10) {
      let name = lane.name.slice(0, 60);
      while (name.length > 1 && this.pen.measureText(name).width > this.left - 16) name = `${name.slice(0, -2)}…`;
      this.use(lane.churn ? 'failed' : 'text');
      this.pen.fillText(name, 8, top + this.lane / 2);
    }
    const ends = new Map(lane.events.filter(event => event.kind === 'deoptimized').map(event => [event.unit, event.time]));
    for (const event of lane.events.filter(each => each.kind === 'compiled')) {
      this.bar(lane.churn && this.lane < 10 ? 'discarded' : 'compiled', event.time, ends.get(event.unit) ?? this.duration, top, 0.3);
    }
  }

  drawEvents(lane, top) {
    for (const event of lane.events) {
      if (event.start < event.time) this.bar('compiling', event.start, event.time, top, 0.15);
      if (event.kind === 'exit') this.bar('exit', event.time, event.time, top, 0.05, 3);
      if (event.kind === 'deoptimized' || event.kind === 'failed') this.bar('failed', event.time, event.time, top, 0.05, 3);
    }
  }

  bar(colour, from, to, top, margin, leastWidth = 1) {
    if (to >= this.range[0] && from <= this.range[1]) {
      const inset = this.lane < 4 ? 0 : this.lane * margin;
      this.use(colour);
      this.pen.fillRect(this.x(from), top + inset, Math.max(this.x(to) - this.x(from), leastWidth),
          Math.max(this.lane - 2 * inset, leastWidth));
    }
  }

  laneAt(y) {
    return this.lanes[Math.floor((y - Timeline.AXIS) / this.lane)];
  }

  hover(x, y) {
    if (this.dragFrom !== undefined) this.draw(x);
    const lane = this.laneAt(y);
    this.tip.hidden = !lane;
    if (lane) {
      const distance = event => Math.max(this.x(event.start) - x, x - this.x(event.time), 0);
      const nearest = lane.events.reduce((best, event) => distance(event) <= distance(best) ? event : best);
      this.tip.textContent = `${lane.name}\n${nearest.time} ms: ${verbOf(nearest)}: ${nearest.text}`;
      this.tip.style.top = `${y + 16}px`;
      this.tip.style.left = `${Math.max(0, Math.min(x + 12, this.width - 420))}px`;
    }
  }

  release(x, y, onSelect) {
    const [from, to] = [this.dragFrom ?? x, x].sort((a, b) => a - b);
    this.dragFrom = undefined;
    if (to - from > 5 && this.time(to) - this.time(from) > 0.1) {
      this.zoom(this.time(from), this.time(to));
    } else {
      this.draw();
      if (this.laneAt(y)) onSelect(this.laneAt(y));
    }
  }
}
