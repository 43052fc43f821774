/** Draws basic blocks in layers, each below all that lead to it. Long edges get a waypoint in each layer. */
class FlowGraph {
  static MAX_BLOCKS = 600;
  static MAX_LINES = 16;
  static MAX_COLUMNS = 56;
  static CHARACTER = 6.7;
  static LINE = 14;
  static GAP = 30;

  /** The blocks are in reverse postorder, so an edge to an earlier one closes a loop. */
  constructor(blocks) {
    this.boxes = blocks.map((block, order) => FlowGraph.box(block, order));
    const byLabel = new Map(this.boxes.map(box => [box.block.label, box]));
    this.edges = this.boxes.flatMap(from => {
      const targets = from.block.next.map(label => byLabel.get(label)).filter(Boolean);
      const branches = targets.length === 2 && from.lines.at(-1).startsWith('if ');
      return targets.map((to, index) =>
          ({from, to, kind: to.order <= from.order ? 'back' : branches ? ['yes', 'no'][index] : 'plain'}));
    });
    for (const {from, to, kind} of this.edges) {
      if (kind !== 'back') to.rank = Math.max(to.rank, from.rank + 1);
    }
    this.layers = [];
    this.boxes.forEach(box => (this.layers[box.rank] ??= []).push(box));
    this.edges.forEach(edge => this.route(edge));
    this.place();
  }

  static box(block, order) {
    const all = block.code.trimEnd().split('\n').map(line => line.trim());
    const shown = all.length <= FlowGraph.MAX_LINES ? all
        : [...all.slice(0, FlowGraph.MAX_LINES - 2), `// ${all.length - FlowGraph.MAX_LINES + 1} more lines`, all.at(-1)];
    const lines = shown.map(line =>
        line.length > FlowGraph.MAX_COLUMNS ? `${line.slice(0, FlowGraph.MAX_COLUMNS - 1)}…` : line);
    const width = Math.max(...lines.map(line => line.length)) * FlowGraph.CHARACTER + 16;
    return {block, order, lines, width, height: lines.length * FlowGraph.LINE + 10, rank: 0, x: 0, above: [], below: []};
  }

  /** A back edge passes the layers of both its ends too, as it leaves at the bottom and arrives at the top. */
  route(edge) {
    const back = edge.kind === 'back';
    const [first, last] = back ? [edge.to.rank, edge.from.rank] : [edge.from.rank + 1, edge.to.rank - 1];
    edge.waypoints = [];
    for (let rank = first; rank <= last; rank++) {
      const waypoint = {rank, width: 0, height: 0, x: 0, above: [], below: [], beside: back && rank === first && edge.to};
      this.layers[rank].push(waypoint);
      edge.waypoints.push(waypoint);
    }
    const chain = back ? edge.waypoints : [edge.from, ...edge.waypoints, edge.to];
    for (let i = 1; i < chain.length; i++) {
      chain[i].above.push(chain[i - 1]);
      chain[i - 1].below.push(chain[i]);
    }
    if (back) edge.waypoints.reverse();
  }

  place() {
    const mean = (items, otherwise) => items.length ? items.reduce((sum, item) => sum + item.x, 0) / items.length : otherwise;
    for (const layer of this.layers) {
      layer.forEach(item => item.wanted = mean(item.above, 0));
      layer.filter(item => item.beside).forEach(item => item.wanted = item.beside.wanted - 1);
      layer.sort((a, b) => a.wanted - b.wanted);
      FlowGraph.spread(layer);
    }
    for (let round = 0; round < 6; round++) {
      for (const layer of round % 2 ? this.layers : [...this.layers].reverse()) {
        layer.forEach(item => item.wanted = mean([...item.above, ...item.below], item.x));
        FlowGraph.spread(layer);
      }
    }
    let top = FlowGraph.GAP / 2;
    for (const layer of this.layers) {
      const height = layer.reduce((most, item) => Math.max(most, item.height), 0);
      layer.forEach(item => Object.assign(item, {top, floor: top + height}));
      top += height + FlowGraph.GAP;
    }
    this.left = Math.min(...this.layers.map(layer => layer[0].x - layer[0].width / 2)) - 12;
    this.width = Math.max(...this.layers.map(layer => layer.at(-1).x + layer.at(-1).width / 2)) + 12 - this.left;
    this.height = top;
  }

  /** Puts a layer's items as near to where they want to be as their order and widths allow. */
  static spread(layer) {
    const groups = [];
    let offset = 0;
    for (const item of layer) {
      item.offset = offset + item.width / 2;
      offset += item.width + 16;
      let group = {sum: item.wanted - item.offset, items: [item]};
      while (groups.length && groups.at(-1).sum / groups.at(-1).items.length > group.sum / group.items.length) {
        const before = groups.pop();
        group = {sum: before.sum + group.sum, items: before.items.concat(group.items)};
      }
      groups.push(group);
    }
    groups.forEach(({sum, items}) => items.forEach(item => item.x = sum / items.length + item.offset));
  }

  static path({from, to, kind, waypoints}) {
    let [x, y] = [from.x, from.floor];
    let path = `M${x},${from.top + from.height}V${y}`;
    const curve = (nextX, nextY, turn) => {
      const middle = turn ? y + turn * FlowGraph.GAP * 0.6 : (y + nextY) / 2;
      path += `C${x},${middle} ${nextX},${middle} ${nextX},${nextY}`;
      x = nextX;
    };
    waypoints.forEach((point, index) => {
      const [enter, leave] = kind === 'back' ? [point.floor, point.top] : [point.top, point.floor];
      curve(point.x, enter, kind === 'back' && index === 0 ? 1 : 0);
      path += `V${y = leave}`;
    });
    curve(to.x, to.top, kind === 'back' ? -1 : 0);
    return `${path}m-3,-5l3,5l3,-5`;
  }

  draw() {
    const shape = (name, attributes, ...children) => {
      const made = document.createElementNS('http://www.w3.org/2000/svg', name);
      Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
      made.append(...children);
      return made;
    };
    const hottest = Math.max(...this.boxes.map(box => box.block.frequency));
    const boxes = this.boxes.map(({block, lines, x, top, width, height}) => shape('g',
        {transform: `translate(${x - width / 2},${top})`},
        shape('title', {}, `${block.code}\n${perCall(block.frequency)}`),
        shape('rect', {width, height, rx: 4}),
        shape('rect', {width, height, rx: 4, class: 'heat', opacity: 0.35 * Math.log1p(block.frequency) / Math.log1p(hottest)}),
        ...lines.map((line, index) => shape('text',
            {x: 8, y: 16 + index * FlowGraph.LINE, class: index ? line.startsWith('//') ? 'comment' : '' : 'label'}, line))));
    return shape('svg', {viewBox: `${this.left} 0 ${this.width} ${this.height}`, width: this.width},
        ...this.edges.map(edge => shape('path', {d: FlowGraph.path(edge), class: edge.kind})), ...boxes);
  }
}
