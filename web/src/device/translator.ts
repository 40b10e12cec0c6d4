// A browser's translator replaces text nodes. Preact goes on updating the old ones, so the text on screen freezes.
import { Signal } from "@preact/signals";
import { type ComponentChildren, options, toChildArray, type VNode } from "preact";

/** Gives an element its own text as its key, so that a change of text makes a new element. */
function keyByText(vnode: VNode<{ children?: ComponentChildren }>): void {
  if (typeof vnode.type !== "string") return;
  const children = toChildArray(vnode.props.children).map((child) => (child instanceof Signal ? child.value : child));
  const text = children.filter((child) => typeof child !== "object").join();
  if (text) vnode.key = `${vnode.key} ${text}`;
}

/** Once something other than Preact has removed text under root, text changes by replacing its element. */
export function allowTranslators(root: Element): void {
  let translated = false;
  const inspect = (changes: MutationRecord[]): void => {
    translated ||= changes.some(({ removedNodes }) => removedNodes[0] instanceof Text);
  };
  const observer = new MutationObserver(inspect);
  observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      inspect(observer.takeRecords());
      render();
      // These changes are Preact's own.
      observer.takeRecords();
    });
  const next = options.vnode;
  options.vnode = (vnode) => {
    if (translated) keyByText(vnode);
    next?.(vnode);
  };
}
