import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.95;
const SMALLEST = 0.2;

function shrinkToFit(content: HTMLElement): void {
  const room = (content.parentElement as HTMLElement).clientHeight;
  for (let scale = 1; scale > SMALLEST; scale *= STEP) {
    content.style.width = content.style.minHeight = `${100 / scale}%`;
    content.style.transform = scale < 1 ? `scale(${scale})` : "";
    if (content.offsetHeight * scale <= room + 1) return;
  }
}

/** Shrinks its content until all of it shows, for a screen that nobody scrolls. It takes its size from its parent. */
export function Fit({ children }: { children: ComponentChildren }): VNode {
  const content = useRef<HTMLDivElement>(null);
  const fit = (): void => void (content.current && shrinkToFit(content.current));
  useLayoutEffect(fit);
  useEffect(() => {
    // Changing a size inside the observer's own callback would be reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const box of [content.current, content.current?.parentElement]) if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="fit">
      <div ref={content} class="stack">
        {children}
      </div>
    </div>
  );
}
