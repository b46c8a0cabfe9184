/** The whole screen, for the whole page: a dialog or a menu could not show over a part of it. */

/**
 * Takes the screen if the browser has that to give, and returns the function that gives it back.
 * `onLeave` is called if the reader leaves by the browser's own means, such as Escape.
 */
export function takeScreen(onLeave: () => void): () => void {
  // An iPhone has no such function, and a frame may refuse. The window will do.
  const request = document.fullscreenElement
    ? undefined
    : document.documentElement.requestFullscreen?.().catch(() => undefined);
  const changed = () => document.fullscreenElement || onLeave();
  document.addEventListener("fullscreenchange", changed);
  return () => {
    document.removeEventListener("fullscreenchange", changed);
    request?.then(() => document.fullscreenElement && document.exitFullscreen());
  };
}
