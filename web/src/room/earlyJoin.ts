import { recall, remember } from "../device/storage";

/** Takes over from earlyJoin.html, once the page is drawn, and makes the join that was asked for there. */
export function finishEarlyJoin(): void {
  const form = document.forms[0];
  if (!form) return;
  form.oninput = form.onsubmit = null;
  const asked = recall("joining", "sessionStorage") === location.pathname;
  if (asked) form.dispatchEvent(new Event("submit", { cancelable: true }));
  remember("joining", undefined, "sessionStorage");
}
