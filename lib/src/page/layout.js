// Where a View's cells lie on a canvas.
/* exported Layout */

class Layout {
  // The camera's x and y are in cells from the middle of the board, and its zoom is 1 where the board just fits.
  constructor(canvas, view, camera) {
    Object.assign(this, {canvas, view, camera});
  }

  // Sets the levels side by side in as many rows as fit best, with room for a heading above each.
  layOut() {
    const {canvas, view, camera} = this;
    this.em = parseFloat(getComputedStyle(canvas).fontSize);
    const [width, height] = this.size = [canvas.clientWidth, canvas.clientHeight];
    const count = this.count = view.level < 0 ? view.cells.length / view.area : 1;
    const gap = count > 1 ? Math.ceil(Math.max(view.rows, view.cols) / 6) : 0;
    const [tall, wide] = this.pitch = [view.rows + gap, view.cols + gap];
    const margin = this.em * 1.6;
    const sides = this.em * (0.9 + 0.5 * view.rowNames[view.rows - 1].length);
    const fitOf = (across) => Math.min(
      (width - 2 * sides) / (across * wide - gap), (height - 1.3 * margin) / (Math.ceil(count / across) * tall - gap));
    this.across = 1;
    for (let across = 2; across <= count; ++across) if (fitOf(across) > fitOf(this.across)) this.across = across;
    this.span = [this.across * wide - gap, Math.ceil(count / this.across) * tall - gap];
    const fit = Math.max(Math.min(fitOf(this.across), this.em * 7), 1e-4);
    camera.zoom = Math.max(1, Math.min(camera.zoom, this.em * 7 / fit));
    this.scale = fit * camera.zoom;
    const [roomX, roomY] = this.span.map((cells) => (camera.zoom > 1 ? cells / 2 : 0));
    camera.x = Math.max(-roomX, Math.min(camera.x, roomX));
    camera.y = Math.max(-roomY, Math.min(camera.y, roomY));
    this.left = width / 2 - (camera.x + this.span[0] / 2) * this.scale;
    this.top = height / 2 + margin * 0.35 - (camera.y + this.span[1] / 2) * this.scale;
  }

  // A cell is the sum of a part for its line across the layout, and one for its line down. A gap makes it negative.
  partAcross(x) {
    const {view, pitch: [, wide]} = this;
    return x % wide < view.cols ? (Math.floor(x / wide) + Math.max(view.level, 0)) * view.area + x % wide : -1e9;
  }

  partDown(y) {
    const {view, pitch: [tall]} = this;
    return y % tall < view.rows ? Math.floor(y / tall) * this.across * view.area + y % tall * view.cols : -1e9;
  }

  // The cell at a point of the canvas, or -1.
  cellAt(left, top) {
    const [x, y] = [left - this.left, top - this.top].map((pixels) => Math.floor(pixels / this.scale));
    const cell = x >= 0 && y >= 0 && x < this.span[0] && y < this.span[1] ? this.partAcross(x) + this.partDown(y) : -1;
    return cell >= 0 && cell < this.view.cells.length ? cell : -1;
  }

  // A cell's lines in the layout, or null on a level that is not shown.
  linesOf(cell) {
    const [row, col, level] = this.view.placeOf(cell);
    const panel = level - Math.max(this.view.level, 0);
    if (panel < 0 || panel >= this.count) return null;
    return [panel % this.across * this.pitch[1] + col, Math.floor(panel / this.across) * this.pitch[0] + row];
  }

  pointOf(x, y) {
    return [this.left + x * this.scale, this.top + y * this.scale];
  }

  middleOf(cell) {
    const lines = this.linesOf(cell);
    return lines && this.pointOf(lines[0] + 0.5, lines[1] + 0.5);
  }
}
