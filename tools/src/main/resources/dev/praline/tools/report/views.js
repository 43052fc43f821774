const ROW = 20;

/** Strings among the children become text, never markup. */
function element(name, className, ...children) {
  const made = document.createElement(name);
  made.className = className;
  made.append(...children.filter(child => child !== false && child !== undefined));
  return made;
}

/** Rows of one height, of which only those in view exist. */
class Rows {
  constructor(box, items = [], render = () => '') {
    this.box = box;
    this.sheet = box.appendChild(element('div', 'sheet'));
    box.onscroll = () => this.draw();
    this.show(items, render);
  }

  show(items, render = this.render) {
    Object.assign(this, {items, render});
    this.draw();
  }

  draw() {
    const first = Math.max(Math.min(Math.floor(this.box.scrollTop / ROW), this.items.length - 1) - 10, 0);
    const shown = this.items.slice(first, first + Math.max(screen.height, innerHeight) / ROW + 20);
    this.sheet.style.height = `${this.items.length * ROW}px`;
    this.sheet.style.paddingTop = `${first * ROW}px`;
    this.sheet.replaceChildren(...shown.map((item, index) => this.render(item, first + index)));
  }

  reveal(index) {
    const top = index * ROW;
    if (top < this.box.scrollTop || top + 2 * ROW > this.box.scrollTop + this.box.clientHeight) {
      this.box.scrollTop = top - this.box.clientHeight / 4;
    }
    this.draw();
  }
}

function rowsOf(items, render) {
  return new Rows(element('div', 'panel'), items, render).box;
}

function message(text) {
  return element('p', 'panel message muted', text);
}

function perCall(frequency) {
  return frequency < 0.01 ? 'rare' : `about ${+frequency.toPrecision(2)} per call`;
}

function verbOf(event) {
  const took = `${+(event.time - event.start).toFixed(1)} ms`;
  return {
    compiled: `compiled in ${took}`, failed: `failed after ${took}`, outdated: `discarded after ${took}`,
    deoptimized: 'code discarded', exit: 'left, code stays',
  }[event.kind];
}

function indented(depth, row) {
  row.style.paddingLeft = `${0.5 + Math.min(depth, 60) * 0.8}rem`;
  return row;
}

function codeLine(line) {
  const parts = /^\s*\/\//.test(line) ? [element('span', 'muted', line)]
      : line.split(/(?<![.\w]|\ba )(guard|deoptimize|goto|if|else|switch|return|throw|new|box|instanceof)\b/).map((part, index) =>
          index % 2 ? element('span', /new|box/.test(part) ? 'costly' : 'keyword', part) : part);
  return element(line.startsWith(' ') ? 'div' : 'b', 'row', ...parts);
}

function graphView(blocks) {
  const isExit = block => !block.next.length && /^\s*deoptimize/.test(block.code.trimEnd().split('\n').at(-1));
  const shown = blocks.filter((block, index) => !index || !isExit(block));
  if (shown.length > FlowGraph.MAX_BLOCKS) {
    return message(`${shown.length} blocks are too many to draw. See Code, or use --dump.`);
  }
  const picture = new FlowGraph(shown).draw();
  picture.onclick = () => picture.classList.toggle('whole');
  const hint = 'Warmer blocks are expected to run more often. Blocks that only deoptimize are left out. Click to fit or enlarge.';
  return element('div', 'panel graph', element('p', 'muted', hint), picture);
}

/** The tabs of a function: for each, how many things it has, and its content. */
function tabsOf(subject, link) {
  const {findings, inlining, blocks, tree, events} = subject;
  const missing = () => message(findings ? 'Left out, to keep the page small. Use --explain.' : 'It was never compiled.');
  const findingCard = finding => element('article', '',
      element('div', 'bar', element('span', 'chip kind', finding.kind), element('b', '', finding.what),
          link.position(finding.at), element('span', 'muted hint', perCall(finding.frequency))),
      element('code', 'muted', finding.java),
      element('p', '', element('span', 'muted', 'Why '), finding.reason),
      element('p', '', element('span', 'muted', 'Fix '), finding.fix));
  const nodeRow = ([depth, name, active, at, culprit]) => indented(depth, element('div', `row ${culprit ? 'culprit' : ''}`,
      name, ...active.map(each => element('span', 'chip', each)), link.position(at), link.excerpt(at)));
  const callRow = call => indented(call.depth, element('div', 'row',
      element('span', call.inlined ? 'yes' : 'costly', call.inlined ? 'inlines ' : 'calls '),
      link.function(call.callee, call.name), link.position(call.at), element('span', 'muted', ` ${call.reason}`)));
  const eventRow = event => element('div', 'row', element('span', 'time muted', `${event.time.toFixed(1)} ms`),
      element('i', event.kind), verbOf(event), link.position(event.at), element('span', 'muted', ` ${event.text}`));
  const nodes = subject.treeIsCut ? [...tree, [0, '… the rest is left out, to keep the page small', [], []]] : tree;
  return {
    Findings: [findings?.length, () => !findings ? missing() : findings.length
        ? element('div', 'panel', ...findings.slice(0, 500).map(findingCard),
            findings.length > 500 && element('p', 'muted message', 'The 500 most frequent. --explain prints all.'))
        : message('No allocation, box, call or unknown receiver is left.')],
    Code: [0, () => blocks ? rowsOf(blocks.map(block => block.code).join('').trimEnd().split('\n'), codeLine) : missing()],
    Graph: [0, () => blocks ? graphView(blocks) : missing()],
    Tree: [tree.length, () => rowsOf(nodes, nodeRow)],
    Inlining: [inlining?.length, () => !inlining ? missing() : inlining.length
        ? rowsOf(inlining, callRow) : message('It has no direct call.')],
    History: [events.length, () => events.length ? rowsOf(events, eventRow) : message('Nothing happened to it.')],
  };
}
