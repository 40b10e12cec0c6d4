// An image is built from blocks. Each is given a width and takes the height that it needs, so nothing is cut or overlaps.
import type { Layers } from "../../audience/Figure";
import type { Font, Painter } from "./painter";
import { wordsOf, wrap } from "./wrap";

/** draw starts at the block's top left corner. A parent may offer more height than was asked for. */
export type Block = (painter: Painter, width: number) => { height: number; draw: (offered: number) => void };

const LINE_HEIGHT = 1.28;
const LIFT = 6;

function roundedBox(width: number, height: number, r: number): string {
  const corner = (x: number, y: number): string => `a${r} ${r} 0 0 1 ${x * r} ${y * r}`;
  return `M${r} 0H${width - r}${corner(1, 1)}V${height - r}${corner(-1, 1)}H${r}${corner(-1, -1)}V${r}${corner(1, -1)}Z`;
}

export function text(words: string, { align = "center", ...wanted }: Font & { align?: CanvasTextAlign }): Block {
  return (painter, width) => {
    // Smaller letters are better than a word that is split, up to a point.
    const widest = Math.max(...wordsOf(words).map((word) => painter.measure(word.trim(), wanted)));
    const font = { ...wanted, size: wanted.size * Math.min(1, Math.max(0.7, (width - 2) / widest)) };
    const lines = wrap(words, (line) => painter.measure(line, font) <= width);
    const x = { left: 0, right: width }[align as string] ?? width / 2;
    const step = font.size * LINE_HEIGHT;
    return {
      height: lines.length * step,
      draw: () => {
        for (const [i, line] of lines.entries()) painter.write(line, x, (i + 0.55) * step, font, align);
      },
    };
  };
}

/** Draws in its own units, scaled to the width as an SVG with this viewBox would be. */
export function drawing(
  box: { x?: number; y?: number; width: number; height: number },
  paint: (painter: Painter) => void,
): Block {
  return (painter, width) => {
    const scale = width / box.width;
    return {
      height: box.height * scale,
      draw: () => painter.at(-(box.x ?? 0) * scale, -(box.y ?? 0) * scale, () => paint(painter), scale),
    };
  };
}

export function face(which: number | Layers | undefined): Block {
  return drawing({ width: 1, height: 1 }, (painter) => painter.face(which, 0, 0, 1));
}

/** A number in a circle. */
export function disc(label: string, fill: string): Block {
  return drawing({ x: -20, y: -20, width: 40, height: 40 }, (painter) => {
    painter.shape({ d: "M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0", fill, stroke: "var(--night)", width: 2 });
    painter.write(label, 0, 1, { size: label.length > 2 ? 17 : 23, display: true });
  });
}

/** Blocks from top to bottom. Anything that is not a block is left out. */
export function stack(gap: number, blocks: (Block | false | "" | undefined)[]): Block {
  return (painter, width) => {
    const laid = blocks.flatMap((block) => (block ? [block(painter, width)] : []));
    return {
      height: laid.reduce((sum, { height }) => sum + height + gap, laid.length ? -gap : 0),
      draw: () => {
        let y = 0;
        for (const { height, draw } of laid) {
          painter.at(0, y, () => draw(height));
          y += height + gap;
        }
      },
    };
  };
}

/** Blocks from left to right. Those without a width of their own share what is left. */
export function beside(
  gap: number,
  cells: (Block | [Block, number])[],
  align: "middle" | "bottom" | "stretch" = "middle",
): Block {
  return (painter, width) => {
    const sized = cells.map((cell) => (Array.isArray(cell) ? cell : ([cell, 0] as const)));
    const taken = sized.reduce((sum, [, own]) => sum + own + gap, -gap);
    const sharing = sized.filter(([, own]) => !own).length;
    const laid = sized.map(([block, own]) => {
      const wide = own || (width - taken) / sharing;
      return { wide, ...block(painter, wide) };
    });
    const tallest = Math.max(0, ...laid.map(({ height }) => height));
    return {
      height: tallest,
      draw: () => {
        let x = sharing ? 0 : (width - taken) / 2;
        for (const { wide, height, draw } of laid) {
          const y = (tallest - height) * { stretch: 0, middle: 0.5, bottom: 1 }[align];
          painter.at(x, y, () => draw(align === "stretch" ? tallest : height));
          x += wide + gap;
        }
      },
    };
  };
}

/** Rows of equal columns. A last row that is not full is centred. */
export function grid(gap: number, columns: number, blocks: Block[]): Block {
  return (painter, width) => {
    const wide = (width + gap) / columns - gap;
    const rows = Array.from({ length: Math.ceil(blocks.length / columns) }, (_, row) =>
      blocks.slice(row * columns, (row + 1) * columns).map((block): [Block, number] => [block, wide]),
    );
    return stack(
      gap,
      rows.map((row) => beside(gap, row, "stretch")),
    )(painter, width);
  };
}

/** A raised card. */
export function panel(fill: string, padding: number, content: Block): Block {
  return (painter, width) => {
    const inner = content(painter, width - 2 * padding);
    return {
      height: inner.height + 2 * padding + LIFT,
      draw: (offered) => {
        const d = roundedBox(width, offered - LIFT, 20);
        painter.at(0, LIFT, () => painter.shape({ d, fill: "var(--night)" }));
        painter.shape({ d, fill, stroke: "var(--night)" });
        painter.at(padding, padding, () => inner.draw(inner.height));
      },
    };
  };
}

/** A block on a flat colour. */
export function tinted(fill: string, content: Block): Block {
  const padding = 5;
  return (painter, width) => {
    const inner = content(painter, width - 2 * padding);
    return {
      height: inner.height + 2 * padding,
      draw: (offered) => {
        painter.shape({ d: roundedBox(width, offered, 12), fill });
        painter.at(padding, (offered - inner.height) / 2, () => inner.draw(inner.height));
      },
    };
  };
}

/** A short label on a colour. */
export function pill(words: string, fill: string): Block {
  const font = { size: 18 };
  return (painter, width) => {
    const wide = Math.min(width, painter.measure(words, font) + 30);
    return beside(0, [[tinted(fill, text(words, font)), wide]])(painter, width);
  };
}
