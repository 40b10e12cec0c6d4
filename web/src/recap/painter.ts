interface Lettering {
  size: number;
  width: number;
  lines?: number;
  align?: CanvasTextAlign;
  display?: boolean;
}

/** Draws on a canvas in the page's own fonts and fixed colours, which are named as in tokens.css. */
export class Painter {
  private readonly tokens = getComputedStyle(document.documentElement);

  private constructor(private readonly pen: CanvasRenderingContext2D) {}

  static async create(width: number, height: number): Promise<Painter> {
    await document.fonts.ready;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const painter = new Painter(canvas.getContext("2d") as CanvasRenderingContext2D);
    painter.fill(`M0 0H${width}V${height}H0Z`, "cream");
    return painter;
  }

  private token(name: string): string {
    return this.tokens.getPropertyValue(`--${name}`);
  }

  at(x: number, y: number, scale: number, draw: () => void): void {
    this.pen.save();
    this.pen.transform(scale, 0, 0, scale, x, y);
    draw();
    this.pen.restore();
  }

  fill(path: string, colour: string): void {
    this.pen.fillStyle = this.token(colour);
    this.pen.fill(new Path2D(path));
  }

  stroke(path: string, colour: string, lineWidth: number): void {
    Object.assign(this.pen, { strokeStyle: this.token(colour), lineWidth, lineCap: "round", lineJoin: "round" });
    this.pen.stroke(new Path2D(path));
  }

  /** Draws a raised card, and then its content from its top left corner. */
  panel(x: number, y: number, width: number, height: number, colour: string, content: () => void): void {
    const box = `M24 0H${width - 24}q24 0 24 24V${height - 24}q0 24-24 24H24q-24 0-24-24V24q0-24 24-24Z`;
    this.at(x, y + 7, 1, () => this.fill(box, "night"));
    this.at(x, y, 1, () => {
      this.fill(box, colour);
      this.stroke(box, "night", 3);
      content();
    });
  }

  text(text: string, x: number, y: number, { size, width, lines = 1, align = "center", display }: Lettering): void {
    this.pen.font = `${display ? 700 : 600} ${size}px ${this.token(display ? "display" : "body")}`;
    this.pen.textAlign = align;
    this.pen.fillStyle = this.token("night");
    const wrapped = this.wrap(text, width);
    for (const [i, line] of wrapped.slice(0, lines).entries()) {
      const cut = i === lines - 1 && wrapped.length > lines;
      this.pen.fillText(cut ? `${line}…` : line, x, y + i * size * 1.12, width);
    }
  }

  // Breaks at spaces, and between the characters of scripts that have none.
  private wrap(text: string, width: number): string[] {
    const lines = [""];
    for (const [piece] of text.matchAll(/[\u3000-\u9fff]|[^\s\u3000-\u9fff]+\s*|\s+/gu)) {
      const last = lines.pop() ?? "";
      const fits = !last || this.pen.measureText((last + piece).trim()).width <= width;
      lines.push(...(fits ? [last + piece] : [last, piece]));
    }
    return lines.map((line) => line.trim());
  }

  png(): Promise<Blob> {
    return new Promise((resolve, reject) =>
      this.pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large")))),
    );
  }
}
