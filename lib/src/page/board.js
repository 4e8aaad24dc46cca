// Draws a View on a canvas. The cells in sight are painted as one pixel each and then scaled, so that a frame takes a
// time that goes with the screen and not with the board. Lines and text come on top where there is room for them.
/* global never, Layout */
/* exported Board */

// Colours are kept as an ImageData has them, with red in the low byte.
const channelsOf = (pixel) => [pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255];
const pixelOf = (hex) => parseInt(`ff${hex.slice(5, 7)}${hex.slice(3, 5)}${hex.slice(1, 3)}`, 16) | 0;
const cssOf = (pixel) => `rgb(${channelsOf(pixel)})`;

const [black, white] = ['#14181f', '#ffffff'].map(pixelOf);

function oppositeOf(pixel) {
  const [red, green, blue] = channelsOf(pixel);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 130 ? black : white;
}

function mixed(one, other, share) {
  const channel = (shift) => ((one >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift;
  return 255 << 24 | channel(16) | channel(8) | channel(0);
}

// The least size of a cell, in CSS pixels, at which each thing is drawn.
const leastFor = {rays: 6, detail: 12, totals: 18};
// More than this would slow the play.
const mostTexts = 4000;

class Board extends Layout {
  constructor(canvas, view, camera) {
    super(canvas, view, camera);
    Object.assign(this, {pen: canvas.getContext('2d'), sheet: document.createElement('canvas')});
  }

  // Call when the theme, or what is picked, has changed.
  recolour() {
    const {view} = this;
    const style = getComputedStyle(this.canvas);
    const names = 'paper ink line floor shade wall outside near far frontier waiting other'.split(' ');
    const colour = this.colour = {};
    for (const name of names) colour[name] = pixelOf(style.getPropertyValue(`--${name}`).trim());
    this.font = style.fontFamily;

    // Costs and heights are shaded.
    const numbers = view.looks.map(([kind, text]) => (['floor', 'cost'].includes(kind) ? parseFloat(text) : NaN));
    const least = numbers.reduce((a, b) => (b < a ? b : a), Infinity);
    const most = numbers.reduce((a, b) => (b > a ? b : a), -Infinity);
    this.hasNumbers = least <= most;
    const grounds = view.looks.map(([kind], look) => (kind === 'wall' || kind === 'outside' ? colour[kind] :
      mixed(colour.floor, colour.shade, (numbers[look] - least) / (most - least) * 0.8 || 0)));
    this.ground = view.cells.map((look) => grounds[look]);
    for (let cell = 0; view.darkParity >= 0 && cell < view.area; ++cell) {
      const isDark = (Math.floor(cell / view.cols) + cell % view.cols) % 2 === view.darkParity;
      if (isDark) this.ground[cell] = mixed(this.ground[cell], colour.shade, 0.45);
    }
    // Successive regions get tones that are far apart.
    const depth = (step) => (view.measure === 'region' ? step * 0.618 % 1 : Math.min(step / (view.last || 1), 1));
    this.reached = this.ground.map((ground, cell) => {
      const tint = mixed(colour.near, colour.far, depth(view.firstStep[cell]));
      return ground === colour.floor ? tint : mixed(ground, tint, ground === colour.wall ? 0.4 : 0.65);
    });
    this.otherStep = view.otherSteps.filter((_, at) => view.others[at].isOn).reduce(
      (first, steps) => first.map((step, cell) => Math.min(step, steps[cell])), view.firstStep.map(() => never));
  }

  // `moment` has the step of the search, the moves of the route, and any cells that are marked.
  draw(moment, frontier) {
    const {canvas, pen, view} = this;
    this.layOut();
    const [width, height] = this.size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, ...this.size);
    Object.assign(pen, {textAlign: 'center', textBaseline: 'middle', lineCap: 'round', lineJoin: 'round'});
    const sight = this.paintCells(moment.step, frontier);
    const isDetailed = this.scale >= leastFor.detail;
    if (isDetailed) this.drawEdges(sight, moment.step);
    else this.drawThinFrontier(frontier, moment.step);
    if (frontier.length > 0) this.drawRays(moment.step);
    if (moment.picked) this.drawRoute(moment.picked, this.colour.frontier);
    else this.drawRoute(view.route.slice(0, moment.moves + 1), this.colour.ink);
    if (isDetailed && sight.pixels.length <= mostTexts) this.drawTexts(sight, moment);
    this.drawEnds();
    this.drawMarks(moment);
    this.drawNames(sight);
  }

  // Returns the lines in sight, and their pixels.
  paintCells(step, frontier) {
    const {view, scale, sheet, colour, ground, reached, otherStep} = this;
    const {firstStep, search} = view;
    // An even stride would see only the walls of a maze, or only its corridors.
    const stride = 2 * Math.floor(1 / (3 * scale)) + 1;
    const [[x0, columns], [y0, rows]] = [this.left, this.top].map((edge, axis) => {
      const first = Math.max(0, Math.floor(-edge / scale / stride) * stride);
      const end = Math.min(this.span[axis], (this.size[axis] - edge) / scale);
      return [first, Math.max(1, Math.ceil((end - first) / stride))];
    });
    if (sheet.width !== columns || sheet.height !== rows || !this.image) {
      Object.assign(sheet, {width: columns, height: rows});
      this.image = new ImageData(columns, rows);
    }
    const pixels = new Int32Array(this.image.data.buffer);
    const across = Int32Array.from({length: columns}, (_, x) => this.partAcross(x0 + x * stride));
    // Where another search has been too, a large cell gets a corner of its colour, and small ones take turns.
    const turns = scale < leastFor.detail ? 1 : 0;
    const other = colour.other;
    for (let y = 0, at = 0; y < rows; ++y) {
      const down = this.partDown(y0 + y * stride);
      for (let x = 0; x < columns; ++x, ++at) {
        const cell = down + across[x];
        if (cell < 0 || cell >= ground.length) pixels[at] = 0;
        else if (firstStep[cell] > step) pixels[at] = otherStep[cell] > step ? ground[cell] : other;
        else pixels[at] = (x + y) & turns && otherStep[cell] <= step ? other : reached[cell];
      }
    }
    // The least totals come last, and so show where a cell has several states.
    for (let at = frontier.length; at-- > 0;) {
      const lines = this.linesOf(search.cell[frontier[at]]) || [-1, -1];
      const x = Math.floor((lines[0] - x0) / stride);
      const y = Math.floor((lines[1] - y0) / stride);
      const tone = search.step[frontier[at]] === step ? colour.frontier : colour.waiting;
      if (x >= 0 && y >= 0 && x < columns && y < rows) pixels[y * columns + x] = tone;
    }
    sheet.getContext('2d').putImageData(this.image, 0, 0);
    this.pen.imageSmoothingEnabled = scale * devicePixelRatio < 2 && rows > 1 && columns > 1;
    const sides = [columns, rows].map((lines) => Math.max(lines * stride * scale, 2));
    this.pen.drawImage(sheet, this.left + x0 * scale, this.top + y0 * scale, ...sides);
    return {x0, y0, columns, rows, stride, pixels};
  }

  // Calls `visit(cell, x, y, pixel)` with the middle of each cell in sight.
  eachIn({x0, y0, columns, pixels}, visit) {
    pixels.forEach((pixel, at) => {
      const [x, y] = [x0 + at % columns, y0 + Math.floor(at / columns)];
      if (pixel !== 0) visit(this.partAcross(x) + this.partDown(y), ...this.pointOf(x + 0.5, y + 0.5), pixel);
    });
  }

  drawEdges(sight, step) {
    const {pen, view, scale} = this;
    const half = scale / 2;
    pen.fillStyle = cssOf(this.colour.other);
    this.eachIn(sight, (cell, x, y) => view.otherSteps.forEach((steps, at) => {
      if (steps[cell] > step || !view.others[at].isOn) return;
      const [right, down] = [at & 1 ? half : -half, at & 2 ? half : -half];
      pen.beginPath();
      for (const [u, v] of [[1, 1], [-0.2, 1], [1, -0.2]]) pen.lineTo(x + u * right, y + v * down);
      pen.fill();
    }));
    pen.fillStyle = cssOf(this.colour.line);
    Object.assign(pen, {globalAlpha: 0.6, globalCompositeOperation: 'source-atop'});
    const [left, top] = this.pointOf(sight.x0, sight.y0);
    for (let x = 0; x <= sight.columns; ++x) pen.fillRect(left + x * scale - 0.75, 0, 1.5, this.size[1]);
    for (let y = 0; y <= sight.rows; ++y) pen.fillRect(0, top + y * scale - 0.75, this.size[0], 1.5);
    Object.assign(pen, {globalAlpha: 1, globalCompositeOperation: 'source-over'});
  }

  // A few cells of under a pixel would be lost on a large board.
  drawThinFrontier(frontier, step) {
    const {search} = this.view;
    this.pen.fillStyle = cssOf(this.colour.frontier);
    const side = frontier.length < 200 ? 5 : 3;
    for (const state of frontier.length < 6000 && this.scale < side ? frontier : []) {
      const middle = search.step[state] === step && this.middleOf(search.cell[state]);
      if (middle) this.pen.fillRect(middle[0] - side / 2, middle[1] - side / 2, side, side);
    }
  }

  // Strokes the path over a wider one of the opposite tone, so that it shows on any cell.
  outline(path, width, tone = this.colour.ink) {
    Object.assign(this.pen, {strokeStyle: cssOf(oppositeOf(tone)), lineWidth: width + Math.min(width, 3)}).stroke(path);
    Object.assign(this.pen, {strokeStyle: cssOf(tone), lineWidth: width}).stroke(path);
  }

  drawRays(step) {
    const {scale, view: {search}} = this;
    const {from, way, length} = search.rays;
    const [first, end] = search.raysInto(step);
    if (scale < leastFor.rays && end - first > 300) return;
    const path = new Path2D();
    const mark = Math.max(scale * 0.09, 1.5);
    for (let ray = first; ray < end; ++ray) {
      const middle = search.shows(from[ray]) && this.middleOf(search.cell[from[ray]]);
      const [down, right, up, meetsVisited] = search.ways[way[ray]];
      if (!middle || up !== 0) continue;
      // Each ray keeps to its right, so that two which pass each other are both seen.
      const [asideX, asideY] = [-down, right].map((part) => part / Math.hypot(down, right) * mark);
      const along = (cells) => [middle[0] + cells * right * scale + asideX, middle[1] + cells * down * scale + asideY];
      const [startX, startY] = along(0.2);
      const [x, y] = along(length[ray] + (meetsVisited ? 0.62 : 0.4));
      if (Math.max(x, startX) < 0 || Math.min(x, startX) > this.size[0]) continue;
      if (Math.max(y, startY) < 0 || Math.min(y, startY) > this.size[1]) continue;
      path.moveTo(startX, startY);
      if (meetsVisited) {
        path.lineTo(x - asideY * 0.7, y + asideX * 0.7);
        path.moveTo(x + mark * 0.7, y);
        path.arc(x, y, mark * 0.7, 0, 2 * Math.PI);
      } else {
        path.lineTo(x, y);
        path.moveTo(x - asideX * 1.3, y - asideY * 1.3);
        path.lineTo(x + asideX * 1.3, y + asideY * 1.3);
      }
    }
    if (scale >= 2 * leastFor.detail) return this.outline(path, Math.max(scale * 0.032, 1.4), black);
    Object.assign(this.pen, {strokeStyle: cssOf(black), lineWidth: 1}).stroke(path);
  }

  drawRoute(route, tone) {
    const [path, hops] = [new Path2D(), new Path2D()];
    const width = Math.max(this.scale * 0.11, 2);
    const {area} = this.view;
    let last = null;
    route.forEach((cell, stop) => {
      const middle = this.middleOf(cell);
      const isHop = last && Math.floor(cell / area) !== Math.floor(route[stop - 1] / area);
      // Stops that are too close to tell apart are left out, or a long route would be slow to stroke.
      if (middle && last && stop + 1 < route.length && Math.hypot(middle[0] - last[0], middle[1] - last[1]) < 2) return;
      if (middle && isHop) {
        hops.moveTo(...last);
        hops.lineTo(...middle);
      }
      if (middle) path[last && !isHop ? 'lineTo' : 'moveTo'](...middle);
      last = middle;
    });
    this.outline(path, width, tone);
    this.pen.setLineDash([width, 2 * width]);
    this.outline(hops, width / 2, tone);
    this.pen.setLineDash([]);
  }

  write(text, x, y, size, ground, weight = 400) {
    const {pen} = this;
    const font = `${weight} ${Math.round(Math.min(size, this.scale * 1.5 / text.length))}px ${this.font}`;
    if (font !== this.lastFont) pen.font = this.lastFont = font;
    pen.fillStyle = cssOf(oppositeOf(ground));
    pen.fillText(text, x, y + size * 0.06);
  }

  disc(x, y, radius, tone) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = cssOf(tone);
    this.pen.fill(path);
    return path;
  }

  // A cell's own text has its middle, and its distance the middle or else a corner.
  drawTexts(sight, {step, moves, picked}) {
    const {view, scale} = this;
    const stops = new Set(picked || (moves > 0 ? view.route.slice(0, moves + 1) : []));
    const hasRays = view.search.ways.length > 0;
    this.lastFont = '';
    this.eachIn(sight, (cell, x, y, pixel) => {
      const [kind, text] = view.looks[view.cells[cell]];
      const isEnd = kind !== 'outside' && (view.ends.start.has(cell) || view.ends.goal.has(cell));
      const own = isEnd || ['wall', 'outside'].includes(kind) || ['.', ' '].includes(text) ? '' : text;
      const isKnown = view.firstStep[cell] <= step && scale >= leastFor.totals && view.isNamed(cell);
      // A cell may be in the frontier again, in another state.
      const shownStep = pixel === this.colour.frontier ? step : view.firstStep[cell];
      const total = isKnown ? view.totals[shownStep].replace(/(\.\d)\d+/, '$1…') : '';
      const isAside = own !== '' || isEnd || this.hasNumbers;
      const isCrossed = stops.has(cell) || (hasRays && pixel === this.colour.frontier);
      if (isCrossed && (own || (total && !isAside))) this.disc(x, y, scale * (stops.has(cell) ? 0.27 : 0.2), pixel);
      if (own) this.write(own, x, y, scale * 0.5, pixel, 700);
      if (total && !isAside) this.write(total, x, y, scale * 0.42, pixel);
      const corner = scale * 0.36;
      if (total && isAside && !isEnd && scale >= 2 * leastFor.totals) {
        this.write(total, x + corner - Math.min(total.length - 1, 5) * scale * 0.06, y + corner, scale * 0.22, pixel);
      }
    });
  }

  // A start is a full disc, and a goal a ring.
  drawEnds() {
    const {view, scale, colour} = this;
    [view.starts, view.goals].forEach((cells, end) => {
      const radius = Math.max(scale * 0.33, cells.length <= 20 ? this.em * 0.4 : 0);
      for (const cell of radius >= 2 ? cells : []) {
        const [x, y] = this.middleOf(cell) || [-1e9, 0];
        const [kind, text] = view.looks[view.cells[cell]];
        if (kind === 'outside' || Math.max(-x, -y, x - this.size[0], y - this.size[1]) > radius) continue;
        const ground = end === 0 ? colour.ink : colour.floor;
        this.outline(this.disc(x, y, radius, ground), Math.max(scale * 0.04, 1.5));
        this.lastFont = '';
        const sign = /^[. ]?$/.test(text) ? view.letters[end] : text;
        if (scale >= leastFor.detail) this.write(sign, x, y, scale * 0.45, ground, 700);
      }
    });
  }

  drawMarks({parted, pointed}) {
    const path = new Path2D();
    const frame = (cell, corners) => {
      const middle = this.middleOf(cell);
      const reach = Math.max(this.scale / 2, 5);
      if (!middle) return;
      corners.forEach(([x, y], at) => path[at ? 'lineTo' : 'moveTo'](middle[0] + x * reach, middle[1] + y * reach));
      path.closePath();
    };
    for (const cell of parted) frame(cell, [[0, -1], [1, 0], [0, 1], [-1, 0]]);
    if (pointed >= 0) frame(pointed, [[-1, -1], [1, -1], [1, 1], [-1, 1]]);
    this.outline(path, Math.max(this.scale * 0.055, 2));
  }

  // The names of the levels, or else of the rows and columns, which stay in sight when the board moves.
  drawNames({x0, y0, columns, rows, stride}) {
    const {pen, view, scale, em} = this;
    Object.assign(pen, {font: `${em * 0.8}px ${this.font}`, fillStyle: cssOf(this.colour.ink)});
    for (let level = 0; this.count > 1 && level < this.count && view.cols * scale > 2 * em; ++level) {
      const [x, y] = this.middleOf(level * view.area);
      pen.fillText(`level ${view.levelNames[level]}`, x + (view.cols - 1) * scale / 2, y - scale / 2 - em * 0.6);
    }
    if (this.count > 1) return;
    const eachName = (names, first, lines, room, visit) => {
      const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6].find((count) => count * scale >= room);
      for (let line = first; line < Math.min(first + lines * stride, names.length); ++line) {
        const number = view.hasChessNames ? line : names[line];
        if (every === 1 || number % every === 0) visit(names[line], (line + 0.5) * scale);
      }
    };
    const widest = (names) => Math.max(...[0, -2, -1].map((line) => pen.measureText(names.at(line) || '').width));
    const [left, top] = [widest(view.rowNames) + em * 0.4, em * 1.3];
    if (this.camera.zoom > 1) {
      pen.clearRect(0, 0, this.size[0], top);
      pen.clearRect(0, 0, left, this.size[1]);
    }
    eachName(view.columnNames, x0, columns, widest(view.columnNames) + em * 0.4, (name, x) => {
      if (this.left + x > left) pen.fillText(name, this.left + x, Math.max(this.top, top) - em * 0.7);
    });
    pen.textAlign = 'right';
    eachName(view.rowNames, y0, rows, em * 1.1, (name, y) => {
      if (this.top + y > top) pen.fillText(name, Math.max(this.left, left) - em * 0.35, this.top + y);
    });
  }
}
