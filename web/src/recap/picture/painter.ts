import type { Layers } from "../../audience/Figure";
import { FACE_INK, FACE_LINE, FACE_SIZE, faceLayers } from "../../people/faces";

/** An SVG path. Its colours are CSS colours, or var(--token). */
export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dashed?: boolean;
}

export interface Font {
  size: number;
  display?: boolean;
}

// Safari on iOS draws nothing on a larger canvas.
const MAX_AREA = 4096 * 4096;
const MAX_SIDE = 8192;

/** How much an image must shrink to fit on a canvas in every browser. */
export function scaleFor(width: number, height: number): number {
  return Math.min(1, Math.sqrt(MAX_AREA / (width * height)), MAX_SIDE / Math.max(width, height));
}

/** Draws on a canvas in the page's own fonts and colours. */
export class Painter {
  private readonly tokens = getComputedStyle(document.documentElement);
  private readonly pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

  private resolve(value: string): string {
    return value.replace(/var\((.+?)\)/, (_, name: string) => this.tokens.getPropertyValue(name));
  }

  private use({ size, display }: Font): void {
    this.pen.font = this.resolve(display ? `700 ${size}px var(--display)` : `600 ${size}px var(--body)`);
  }

  /** Sizes and clears the canvas. Measuring works before this, and drawing only after. */
  begin(width: number, height: number): void {
    const scale = scaleFor(width, height);
    Object.assign(this.pen.canvas, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
    Object.assign(this.pen, { lineCap: "round", lineJoin: "round", textBaseline: "middle" });
    this.pen.scale(scale, scale);
    this.shape({ d: `M0 0H${width}V${height}H0Z`, fill: "var(--cream)" });
  }

  at(x: number, y: number, draw: () => void, scale = 1): void {
    this.pen.save();
    this.pen.transform(scale, 0, 0, scale, x, y);
    draw();
    this.pen.restore();
  }

  shape({ d, fill, stroke, width = 3, dashed }: Shape): void {
    const path = new Path2D(d);
    if (fill && fill !== "none") {
      this.pen.fillStyle = this.resolve(fill);
      this.pen.fill(path);
    }
    if (stroke) {
      Object.assign(this.pen, { strokeStyle: this.resolve(stroke), lineWidth: width });
      this.pen.setLineDash(dashed ? [width * 2, width * 2] : []);
      this.pen.stroke(path);
    }
  }

  face(face: number | Layers | undefined, x: number, y: number, size: number): void {
    const layers = Array.isArray(face) ? face : faceLayers(face ?? 0);
    const draw = (): void => {
      for (const layer of layers) this.shape({ ...layer, stroke: FACE_INK, width: FACE_LINE });
    };
    this.at(x, y, draw, size / FACE_SIZE);
  }

  measure(text: string, font: Font): number {
    this.use(font);
    return this.pen.measureText(text).width;
  }

  /** Writes one line, whose middle is at the height y. */
  write(text: string, x: number, y: number, font: Font, align: CanvasTextAlign = "center"): void {
    this.use(font);
    Object.assign(this.pen, { textAlign: align, fillStyle: this.resolve("var(--night)") });
    // The isolate lets the text choose its own direction, as <bdi> does.
    this.pen.fillText(`\u2068${text}\u2069`, x, y);
  }

  png(): Promise<Blob> {
    return new Promise((resolve, reject) =>
      this.pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the image could not be encoded")))),
    );
  }
}
