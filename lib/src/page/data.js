// What the library recorded, as page.cpp packs it. A cell is its index in reading order.
/* global DecompressionStream */
/* exported unpack, View */

const never = 2 ** 31 - 1;

// The first element lists the cases, and each of the others holds one.
function unpack(index) {
  const text = atob(document.querySelectorAll('script[type="text/plain"]')[index].textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

function runningSums(differences, sum = 0) {
  return new Int32Array(differences).map((difference) => (sum += difference));
}

// How many of the sorted numbers are below the limit.
function countBelow(numbers, limit) {
  let low = 0;
  for (let high = numbers.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (numbers[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

// The states of one search, in the order of their steps.
class Search {
  constructor(packed, steps) {
    const {name, variables, layers, ways} = packed;
    Object.assign(this, {name, variables, layers, ways, isOn: true});
    this.step = runningSums(packed.step);
    this.from = runningSums(packed.from, -1);
    this.cell = new Int32Array(packed.cell);
    this.layer = new Int32Array(packed.layer);
    // The first step at which each state is in the frontier, and for each step a bound on those that are.
    this.queued = this.step.slice();
    this.frontierEnd = new Int32Array(steps);
    this.from.forEach((from, state) => {
      const base = from >= 0 && from < state ? from : state - 1;
      if (base >= 0) {
        this.cell[state] += this.cell[base];
        this.layer[state] += this.layer[base];
      }
      if (from >= 0) this.queued[state] = Math.min(this.step[from + packed.queuedBy[state]] + 1, this.step[state]);
      this.frontierEnd[this.queued[state]] = state + 1;
    });
    for (let step = 1; step < steps; ++step) {
      this.frontierEnd[step] = Math.max(this.frontierEnd[step], this.frontierEnd[step - 1]);
    }
    // The states from this one on were still queued when the recording ended.
    this.settled = packed.horizon === null ? this.step.length : countBelow(this.step, packed.horizon + 1);
    this.isWhole = packed.horizon === null;
    this.rays = {
      from: runningSums(packed.rayFrom),
      way: new Int32Array(packed.rayWay),
      length: new Int32Array(packed.rayLength),
    };
    this.pick(new Map());
  }

  // Shows only the states whose variables have those values.
  pick(values) {
    const wanted = this.variables.map((name) => values.get(name));
    this.isPicked = this.layers.map((layer) => layer.every((value, at) => [undefined, value].includes(wanted[at])));
  }

  shows(state) {
    return this.isPicked[this.layer[state]];
  }

  // For each cell, the least step of a state on it.
  firstSteps(cells) {
    const steps = new Int32Array(cells).fill(never);
    for (let state = this.settled; state-- > 0;) if (this.shows(state)) steps[this.cell[state]] = this.step[state];
    return steps;
  }

  statesOn(cell) {
    const states = [];
    for (let at = -1; (at = this.cell.indexOf(cell, at + 1)) >= 0 && at < this.settled;) {
      if (this.shows(at)) states.push(at);
    }
    return states;
  }

  frontier(step) {
    const states = [];
    for (let state = countBelow(this.step, step); state < this.frontierEnd[step]; ++state) {
      if (this.queued[state] <= step && this.shows(state)) states.push(state);
    }
    return states;
  }

  // The rays that led to that step's frontier, as a range.
  raysInto(step) {
    return [step - 1, step].map((limit) => countBelow(this.rays.from, countBelow(this.step, limit)));
  }

  routeTo(cell) {
    const route = [];
    for (let [state = -1] = this.statesOn(cell); state >= 0; state = this.from[state]) route.push(this.cell[state]);
    return route.reverse();
  }
}

const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

// A board with its searches, and the words for what is on it.
class View {
  constructor(packed, totals) {
    Object.assign(this, packed, {totals, rows: packed.rowNames.length, cols: packed.columnNames.length});
    this.area = this.rows * this.cols;
    this.cells = new Int32Array(packed.cells);
    this.searches = packed.searches.map((search) => new Search(search, totals.length));
    [this.search, ...this.others] = this.searches;
    this.otherSteps = this.others.map((other) => other.firstSteps(this.cells.length));
    this.ends = {start: new Set(this.starts), goal: new Set(this.goals)};
    this.pick(new Map(), -1);
  }

  // A level of -1 stands for all of them.
  pick(values, level) {
    const {search} = this;
    this.level = level;
    search.pick(values);
    this.firstStep = search.firstSteps(this.cells.length);
    const found = new Int32Array(this.totals.length);
    for (let state = 0; state < search.settled; ++state) if (this.counts(state)) ++found[search.step[state]];
    this.reachedBy = runningSums(found);
  }

  placeOf(cell) {
    return [Math.floor(cell % this.area / this.cols), cell % this.cols, Math.floor(cell / this.area)];
  }

  // The same place as that cell of another view, whose board may have another outside. -1 if there is none.
  cellLike({view, cell}) {
    if (cell < 0) return -1;
    const place = view.placeOf(cell).map((line, axis) => line - view.corner[axis] + this.corner[axis]);
    const sides = [this.rows, this.cols, this.cells.length / this.area];
    const isOnBoard = place.every((line, axis) => line >= 0 && line < sides[axis]);
    return isOnBoard ? place[2] * this.area + place[0] * this.cols + place[1] : -1;
  }

  // The cells between rooms have no names.
  isNamed(cell) {
    return this.rowNames[Math.floor(cell % this.area / this.cols)] !== '' && this.columnNames[cell % this.cols] !== '';
  }

  counts(state) {
    const cell = this.search.cell[state];
    return this.search.shows(state) && this.isNamed(cell) && (this.level < 0 || this.placeOf(cell)[2] === this.level);
  }

  // On a board with levels, that word is taken.
  stepName(step) {
    const names = {level: this.levelNames.length > 0 ? 'Distance' : 'Level', cost: 'Cost', region: 'Region'};
    return `${names[this.measure]} ${this.totals[step]}`;
  }

  status({step, moves}, frontier) {
    const reached = `${counted(this.reachedBy[step], this.measure === 'region' ? 'cell' : 'state')} reached`;
    if (this.search.step.length === 0) return 'There is nowhere to start';
    if (moves > 0 && this.route.length === 0) return `No route · ${reached}`;
    const length = this.route.length - 1;
    if (moves > 0) return `Route: move ${Math.min(moves, length)} of ${length} · ${reached}`;
    const waiting = frontier.reduce((count, state) => count + this.counts(state), 0).toLocaleString('en');
    const where = this.measure === 'region' ? 'in it' : 'in the frontier';
    return `${this.stepName(step)} of ${this.totals[this.last]} · ${waiting} ${where} · ${reached}`;
  }

  describe(cell) {
    const {search, totals} = this;
    const [row, col, level] = this.placeOf(cell);
    const numbers = [this.rowNames[row], this.columnNames[col], ...this.levelNames.slice(level, level + 1)];
    const [kind, text] = this.looks[this.cells[cell]];
    const roles = Object.keys(this.ends).filter((end) => this.ends[end].has(cell));
    const lines = [[
      this.hasChessNames ? numbers[1] + numbers[0] : numbers.join(','),
      kind === 'cost' ? `cost ${text}` : text === '' ? kind : `${kind} ‘${text}’`,
      ...roles,
    ].join(' · ')];
    const states = search.statesOn(cell);
    const total = (state) => totals[search.step[state]];
    if (states.length > 0) lines.push(`${this.measure === 'region' ? 'region' : 'distance'} ${total(states[0])}`);
    else if (kind !== 'wall') lines.push(search.isWhole ? 'not reached' : 'not reached when the search ended');
    const mostStates = 8;
    for (const state of search.variables.length > 0 ? states.slice(0, mostStates) : []) {
      const values = search.layers[search.layer[state]].map((value, at) => `${search.variables[at]} = ${value}`);
      lines.push(`${total(state)} with ${values.join(', ')}`);
    }
    if (search.variables.length > 0 && states.length > mostStates) lines.push(`and ${states.length - mostStates} more`);
    this.otherSteps.forEach((steps, at) => {
      if (steps[cell] !== never) lines.push(`${this.others[at].name}: ${totals[steps[cell]]}`);
    });
    return lines.join('\n');
  }
}
