import { tryFetch } from "../net/http";
import { keepTrying } from "../net/retry";
import type { ScreenHold } from "./screenHold";

/**
 * Keeps the screen on by playing an invisible, silent video. Each engine has its own condition:
 * Chromium wants the video to fill much of the screen, Firefox wants a sound track,
 * and WebKit wants it neither muted nor set to loop.
 *
 * The file was made with:
 * ffmpeg -f lavfi -i color=s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 20 -profile:v baseline silence.mp4
 */
export async function silentVideo(): Promise<ScreenHold> {
  // Played from memory, it needs no network when it starts again.
  const read = async (response: Response): Promise<Blob | undefined> => (response.ok ? response.blob() : undefined);
  const file = await keepTrying(() => tryFetch("silence.mp4", read));
  const video = document.createElement("video");
  video.src = URL.createObjectURL(new Blob([file], { type: "video/mp4" }));
  video.className = "silent-video";
  video.playsInline = true;
  video.setAttribute("aria-hidden", "true");
  video.ontimeupdate = () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  };
  // Only WebKit has an audio session. Without an ambient one, an unmuted video would stop the party's music.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
  else video.muted = true;
  document.body.append(video);
  return {
    // A refusal is expected until the first gesture.
    hold: () => void video.play().catch(() => {}),
    release(): void {
      video.remove();
      URL.revokeObjectURL(video.src);
    },
  };
}
