const {duration, functions, sources} = JSON.parse(document.getElementById('data').textContent);
const byId = id => document.getElementById(id);
const state = {subject: undefined, tab: undefined, source: -1, marked: []};

functions.forEach((subject, index) => subject.index = index);
for (const source of sources) {
  source.owners = [];
  source.notes = new Map();
}

/** Gives each line to the innermost function on it. A loop of a compiled function is part of that function's code. */
function markSources() {
  const length = ({extent}) => extent[3] - extent[1];
  const own = subject => subject.extent.length && functions[subject.owner]?.tier !== 'compiled';
  for (const subject of functions.filter(own).sort((a, b) => length(b) - length(a) || b.index - a.index)) {
    const [source, first, , last] = subject.extent;
    for (let line = first; line <= Math.min(last, sources[source].lines.length); line++) sources[source].owners[line] = subject;
  }
  const note = ([source, line], kind, text) => {
    const notes = sources[source]?.notes;
    if (notes && !notes.has(line)) notes.set(line, {finding: new Set(), deoptimization: new Set()});
    notes?.get(line)[kind].add(text);
  };
  for (const subject of functions) {
    subject.findings?.forEach(finding => note(finding.at, 'finding', `${finding.kind}: ${finding.what}`));
    subject.events.forEach(event => note(event.at, 'deoptimization', event.text));
  }
}

const link = {
  function(index, name = functions[index].name) {
    return index < 0 ? name : Object.assign(element('a', '', name), {href: `#${index}`});
  },
  position(at) {
    if (!at.length) return '';
    const button = element('button', 'position', `${sources[at[0]].name}:${at[1]}`);
    button.onclick = () => showSource(at, true);
    return button;
  },
  excerpt([source, first, from, last, to]) {
    const text = sources[source]?.lines[first - 1]?.slice(from - 1, first === last ? to : undefined) ?? '';
    return element('span', 'muted', ` ${text.slice(0, 40)}`);
  },
};

function sourceLine(text, index) {
  const source = sources[state.source];
  const line = index + 1;
  const owner = source.owners[line];
  const [markedSource, first, from, last, to] = state.marked;
  let parts = [text];
  if (markedSource === state.source && first <= line && line <= last) {
    const [start, end] = [line === first ? from - 1 : 0, line === last ? to : text.length];
    parts = [text.slice(0, start), element('mark', '', text.slice(start, end)), text.slice(end)];
  }
  const signs = Object.entries(source.notes.get(line) ?? {}).filter(([, texts]) => texts.size).map(([kind, texts]) =>
      Object.assign(element('span', kind, kind === 'finding' ? '◆' : '▼'), {title: [...texts].slice(0, 20).join('\n')}));
  const row = element('div', `row line ${owner?.tier ?? ''} ${owner && owner === state.subject ? 'current' : ''}`,
      element('span', 'gutter muted', line), element('span', 'signs', ...signs), ...parts);
  if (owner) {
    row.title = `${owner.name}: ${owner.tier}`;
    row.onclick = () => getSelection().isCollapsed && owner !== state.subject && choose(owner, false);
  }
  return row;
}

function showSource(at, marks) {
  state.source = byId('files').selectedIndex = at[0];
  state.marked = marks ? at : [];
  const {lines} = sources[at[0]];
  sourceRows.show(lines.length ? lines : ['(Empty, or left out to keep the page small.)']);
  sourceRows.reveal(at[1] - 1);
}

function functionRow(subject) {
  const losses = subject.events.filter(event => event.kind === 'deoptimized').length;
  const count = (number, kind, sign) =>
      number > 0 && Object.assign(element('span', `count ${kind}`, `${sign}${number}`), {title: `${kind}s`});
  const row = element('a', `row entry ${subject === state.subject ? 'current' : ''}`, element('i', subject.tier),
      element('span', subject.churn ? 'name costly' : 'name', subject.name),
      count(subject.findings?.length, 'finding', '◆'), count(losses, 'deoptimization', '▼'));
  return Object.assign(row, {href: `#${subject.index}`, title: `${subject.name}: ${subject.tier}`, tabIndex: -1});
}

function showDetail() {
  const {subject} = state;
  const tabs = tabsOf(subject, link);
  const usual = subject.churn ? 'History' : subject.findings?.length ? 'Findings' : subject.blocks ? 'Graph' : 'Tree';
  const open = state.tab ?? usual;
  const buttons = Object.entries(tabs).map(([name, [count]]) => {
    const button = element('button', name === open ? 'tab current' : 'tab', name, count > 0 && element('small', 'muted', count));
    button.dataset.tab = name;
    button.onclick = () => {
      state.tab = name;
      showDetail();
      byId('detail').querySelector('.tab.current').focus({preventScroll: true});
    };
    return button;
  });
  const inliners = subject.inliners.slice(0, 6).flatMap((index, n) => [n ? ', ' : 'Inlined into ', link.function(index)]);
  const others = subject.inliners.length > 6 ? ` and ${subject.inliners.length - 6} more` : '';
  byId('detail').replaceChildren(
      element('div', 'bar', element('h2', '', subject.name), element('span', `chip ${subject.tier}`, subject.tier),
          link.position(subject.at)),
      element('div', 'notes', subject.churn && element('p', 'costly', subject.churn.text),
          element('p', 'muted', subject.note, ' ', ...inliners, others, inliners.length > 0 && '.')),
      element('div', 'tabs', ...buttons), tabs[open][1]());
}

function choose(subject, scrollsSource = true) {
  state.subject = subject;
  state.marked = [];
  history.replaceState(null, '', `#${subject.index}`);
  const culprit = subject.churn?.at.length ? subject.churn.at : undefined;
  if (scrollsSource && (culprit || subject.extent.length)) showSource(culprit ?? subject.extent, Boolean(culprit));
  else sourceRows.draw();
  functionRows.reveal(Math.max(functionRows.items.indexOf(subject), 0));
  timeline.select(subject);
  showDetail();
}

function filter() {
  const wanted = byId('filter').value.toLowerCase();
  const shown = functions.filter(subject => subject.name.toLowerCase().includes(wanted));
  byId('functions').scrollTop = 0;
  functionRows.show(shown);
  timeline.show(shown);
}

function followAddress() {
  const subject = functions[Number(location.hash.slice(1))] ?? functions[0];
  if (subject) choose(subject);
  else byId('detail').replaceChildren(message('No function was loaded.'));
}

const timeline = new Timeline(byId('timeline'), duration, choose);
const functionRows = new Rows(byId('functions'), [], functionRow);
const sourceRows = new Rows(byId('source'), [], sourceLine);

markSources();
sources.forEach(source => byId('files').append(element('option', '', source.name)));
byId('files').onchange = () => showSource([byId('files').selectedIndex, 1], false);
byId('filter').oninput = filter;
byId('functions').parentElement.onkeydown = event => {
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
  const next = step && functionRows.items[functionRows.items.indexOf(state.subject) + step];
  if (next) {
    event.preventDefault();
    if (event.target !== byId('filter')) byId('functions').focus();
    choose(next);
  }
};
onhashchange = followAddress;
filter();
if (sources.length) showSource([0, 1], false);
followAddress();
