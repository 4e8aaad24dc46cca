// The controls. A position of the slider is a step of the search or, after the last of those, a move of the route.
/* global unpack, View, Board */

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A cell that is pointed at or clicked goes with its view.
const nowhere = {view: null, cell: -1};

// One case, as it is being played.
class Player {
  constructor({totals, views, parting}) {
    Object.assign(this, {parting, position: 0, isPlaying: false, pointed: nowhere, clicked: nowhere});
    this.camera = {x: 0, y: 0, zoom: 1};
    this.panes = views.map((view) => this.paneOf(new View(view, totals)));
    const most = (number) => Math.max(...this.panes.map(({view}) => number(view)));
    this.lastStep = most((view) => view.last);
    this.end = this.lastStep + most((view) => Math.max(view.route.length - 1, 0));
    byId('views').replaceChildren(...this.panes.map(({section}) => section));
    byId('slider').max = this.end;
    byId('key-waiting').hidden = !most((view) => view.measure === 'cost');
    for (const key of document.querySelectorAll('.key-rays')) key.hidden = !most((view) => view.search.ways.length);
    this.addFilters();
    this.addParting();
    this.recolour();
    this.play(!parting && !matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  paneOf(view) {
    const section = byId('view').content.firstElementChild.cloneNode(true);
    const [title, answer, status, canvas, tip] =
      ['.title', '.answer', '.status', 'canvas', '.tip'].map((name) => section.querySelector(name));
    title.textContent = `${view.title || 'Answer'}:`;
    answer.textContent = view.answer;
    answer.classList.toggle('long', view.answer.length > 40 || view.answer.includes('\n'));
    const pane = {view, section, status, tip, board: new Board(canvas, view, this.camera), picked: null};
    this.followPointers(pane);
    return pane;
  }

  // A list for each variable and for the levels, and a switch for each other search.
  addFilters() {
    const {view} = this.panes[0];
    const values = new Map();
    let level = -1;
    const filter = (name, choices, choose) => {
      const list = element('select', {}, new Option('all'), ...choices.map((choice) => new Option(choice)));
      list.onchange = () => {
        choose(list.selectedIndex - 1);
        for (const pane of this.panes) pane.view.pick(values, level);
        this.recolour();
        this.click(this.clicked);
      };
      return element('label', {}, `${name} `, list);
    };
    const mostChoices = 2000;
    const filters = view.search.variables.map((name, at) => {
      const choices = [...new Set(view.search.layers.map((layer) => layer[at]))].slice(0, mostChoices);
      choices.sort((a, b) => a - b || a.localeCompare(b, 'en', {numeric: true}));
      return filter(name, choices, (choice) => values.set(name, choices[choice]));
    });
    const levels = view.levelNames.slice(0, mostChoices);
    if (levels.length > 1) filters.push(filter('level', levels, (choice) => (level = choice)));
    byId('filters').replaceChildren(...filters);
    byId('others').replaceChildren(...view.others.map(({name}, at) => {
      const box = element('input', {type: 'checkbox', checked: true});
      box.onchange = () => {
        const others = this.panes.flatMap((pane) => pane.view.others);
        for (const other of others) if (other.name === name) other.isOn = box.checked;
        this.recolour();
      };
      const swatch = element('i', {className: 'other'});
      swatch.style.transform = `scale(${at & 1 ? -1 : 1}, ${at & 2 ? -1 : 1})`;
      return element('label', {}, swatch, name, box);
    }));
  }

  addParting() {
    const {parting, panes} = this;
    byId('parting').hidden = panes.length < 2;
    byId('parting-mark').hidden = byId('to-parting').hidden = !parting;
    byId('parting-words').textContent = parting ? parting.words : 'The two searches and their routes are the same.';
    if (!parting) return;
    const isOfRoutes = 'move' in parting;
    parting.position = isOfRoutes ? Math.min(this.lastStep + parting.move, this.end) : parting.step;
    const name = isOfRoutes ? `move ${parting.move}` : panes[0].view.stepName(parting.step).toLowerCase();
    byId('to-parting').textContent = `◆ They part at ${name}`;
    byId('parting-mark').style.left = `calc(8px + (100% - 16px) * ${parting.position / (this.end || 1)})`;
    this.position = parting.position;
  }

  // One pointer drags the board, two zoom it, and one that hardly moves is a click.
  followPointers({view, board}) {
    const {canvas} = board;
    const down = new Map();
    let travel = 0;
    const point = ({offsetX, offsetY}) => {
      this.pointed = {view, cell: board.cellAt(offsetX, offsetY)};
      this.redraw();
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      travel = down.size > 0 ? Infinity : 0;
      down.set(event.pointerId, [event.offsetX, event.offsetY]);
    };
    canvas.onpointermove = (event) => {
      const before = down.get(event.pointerId);
      if (!before) return point(event);
      const now = [event.offsetX, event.offsetY];
      const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
      const other = [...down.values()].find((place) => place !== before);
      down.set(event.pointerId, now);
      travel += distance(now, before);
      this.pointed = nowhere;
      if (other) return this.zoom(distance(now, other) / (distance(before, other) || 1), board, other);
      this.camera.x -= (now[0] - before[0]) / board.scale;
      this.camera.y -= (now[1] - before[1]) / board.scale;
      this.redraw();
    };
    canvas.onpointerup = (event) => {
      if (!down.delete(event.pointerId) || travel > 8) return;
      point(event);
      this.click(this.pointed.cell === view.cellLike(this.clicked) ? nowhere : this.pointed);
    };
    canvas.onpointercancel = (event) => down.delete(event.pointerId);
    canvas.onpointerleave = (event) => event.pointerType !== 'touch' && point({offsetX: -1e9, offsetY: -1e9});
    canvas.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
      this.zoom(Math.exp(-pixels / 500), board, [event.offsetX, event.offsetY]);
    };
  }

  // The point `about` keeps its cell.
  zoom(factor, board = this.panes[0].board, about = board.size.map((side) => side / 2)) {
    const lines = () => [(about[0] - board.left) / board.scale, (about[1] - board.top) / board.scale];
    board.layOut();
    const before = lines();
    this.camera.zoom *= factor;
    board.layOut();
    this.camera.x += before[0] - lines()[0];
    this.camera.y += before[1] - lines()[1];
    this.redraw();
  }

  click(place) {
    this.clicked = place;
    for (const pane of this.panes) {
      const route = pane.view.search.routeTo(pane.view.cellLike(place));
      pane.picked = route.length > 0 ? route : null;
    }
    this.redraw();
  }

  recolour() {
    for (const {board} of this.panes) board.recolour();
    this.redraw();
  }

  seek(position) {
    this.position = Math.max(0, Math.min(position, this.end));
    this.play(false);
  }

  step(count) {
    this.seek(Math.floor(this.position) + count);
  }

  play(isPlaying) {
    if (isPlaying && this.position >= this.end) this.position = 0;
    this.isPlaying = isPlaying;
    this.clock = performance.now();
    this.redraw();
  }

  // A short search goes slowly enough to follow, and a long one still ends in a quarter of a minute.
  advance() {
    const seconds = (performance.now() - this.clock) / 1000;
    const isSearching = this.position < this.lastStep + 1;
    const rate = isSearching ? Math.max(1, this.lastStep / 12) : Math.max(3, (this.end - this.lastStep) / 3);
    this.clock = performance.now();
    this.position = Math.min(this.position + Math.min(seconds, 0.25) * rate * byId('speed').value, this.end);
    this.isPlaying = this.position < this.end;
  }

  redraw() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      if (this.isPlaying) this.advance();
      if (this.isPlaying) this.redraw();
      const position = Math.floor(this.position);
      byId('slider').value = position;
      byId('play').textContent = this.isPlaying ? 'Pause' : 'Play';
      for (const pane of this.panes) this.show(pane, position);
    });
  }

  show(pane, position) {
    const {view, board, tip, picked} = pane;
    const step = Math.min(position, view.last);
    const moves = Math.max(position - this.lastStep, 0);
    const cell = view.cellLike(this.pointed);
    const pointed = cell >= 0 && view.isNamed(cell) ? cell : -1;
    const parted = this.parting && position >= this.parting.position ? view.parted : [];
    const moment = {step, moves, picked, pointed, parted};
    // While it plays slowly, most frames are the same as the last.
    const key = JSON.stringify([step, moves, view.cellLike(this.clicked), pointed, parted.length, this.camera,
      board.canvas.clientWidth, board.canvas.clientHeight, devicePixelRatio]);
    if (key === pane.key && board.reached === pane.colours) return;
    Object.assign(pane, {key, colours: board.reached});
    const frontier = moves > 0 ? [] : view.search.frontier(step);
    pane.status.textContent = view.status(moment, frontier);
    board.draw(moment, frontier);
    const middle = pointed >= 0 && board.middleOf(pointed);
    tip.hidden = !middle;
    if (!middle) return;
    tip.textContent = view.describe(pointed);
    const clear = board.scale / 2 + 8;
    const [width, height] = board.size;
    const fitsBelow = middle[1] + clear + tip.offsetHeight <= height;
    tip.style.left = `${Math.max(0, Math.min(middle[0] + clear, width - tip.offsetWidth))}px`;
    tip.style.top = `${fitsBelow ? middle[1] + clear : Math.max(0, middle[1] - clear - tip.offsetHeight)}px`;
  }

  stop() {
    cancelAnimationFrame(this.frame);
  }
}

let player = null;

async function start() {
  const {title, notes, cases, first} = await unpack(0);
  document.title = byId('title').textContent = title;
  byId('notes').replaceChildren(...notes.map((note) => element('p', {}, note)));
  const list = byId('cases');
  for (const {name, answer} of cases) list.add(new Option(`${name}: ${answer}`));
  list.hidden = cases.length < 2;
  const open = async (index) => {
    list.selectedIndex = index = Math.max(0, Math.min(index, cases.length - 1));
    const shown = await unpack(index + 1);
    if (list.selectedIndex !== index) return;
    if (player) player.stop();
    player = new Player(shown);
    document.body.dataset.case = index;
  };
  await open(first);

  const actions = [
    ['play', [' '], () => player.play(!player.isPlaying)],
    ['back', ['ArrowLeft', 'PageUp'], ({shiftKey}) => player.step(shiftKey ? -10 : -1)],
    ['forward', ['ArrowRight', 'PageDown'], ({shiftKey}) => player.step(shiftKey ? 10 : 1)],
    ['zoom-in', ['+', '='], () => player.zoom(2)],
    ['zoom-out', ['-'], () => player.zoom(0.5)],
    ['fit', ['0'], () => player.zoom(0)],
    ['to-parting', [], () => player.seek(player.parting.position)],
    [null, ['Home'], () => player.seek(0)],
    [null, ['End'], () => player.seek(Infinity)],
    [null, ['Escape'], () => player.click(nowhere)],
    [null, ['ArrowUp'], () => list.selectedIndex > 0 && open(list.selectedIndex - 1)],
    [null, ['ArrowDown'], () => list.selectedIndex + 1 < cases.length && open(list.selectedIndex + 1)],
  ];
  for (const [id, , act] of actions) if (id) byId(id).onclick = act;
  document.onkeydown = (event) => {
    const action = actions.find(([, keys]) => keys.includes(event.key));
    // A list keeps the keys that it needs, and so does a button or a switch that the keyboard has gone to.
    const isTaken = event.target.matches('select') ? /^( |ArrowUp|ArrowDown)$/.test(event.key) :
      event.key === ' ' && event.target.matches('button, [type="checkbox"]');
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action[2](event);
  };
  // After a click, space must still play, and not press that button again.
  document.addEventListener('click', ({detail, target}) => detail > 0 && target.matches('button') && target.blur());
  list.onchange = () => open(list.selectedIndex);
  byId('slider').oninput = (event) => player.seek(Number(event.target.value));
  new ResizeObserver(() => player.redraw()).observe(byId('views'));
  matchMedia('(prefers-color-scheme: dark)').onchange = () => player.recolour();
}

start().catch((error) => byId('notes').append(`This browser cannot play the page: ${error}`));
