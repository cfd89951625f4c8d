// Loads only visible thumbnails, a few at a time. A browser opens six connections to one server, and an action must
// not wait behind video decoding for one of them.

import { requestJson } from "./api.js";
import { createElement } from "./dom.js";

const MAX_CONCURRENT_LOADS = 3;
const visibleImages = new Set();
let activeLoadCount = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) visibleImages.add(target);
      else visibleImages.delete(target);
    }
    startLoads();
  },
  { scrollMargin: "300px" },
);

/** An image's error event has no message, so the request is repeated to raise the server's, such as a moved video. */
function reportFailure(image) {
  if (image.isConnected) requestJson(image.dataset.source.replace("api/", ""));
}

function startLoads() {
  for (const image of visibleImages) {
    if (activeLoadCount >= MAX_CONCURRENT_LOADS) return;
    visibleImages.delete(image);
    observer.unobserve(image);
    if (!image.isConnected) continue;
    activeLoadCount += 1;
    image.onload = image.onerror = (event) => {
      if (event.type === "load") image.classList.add("loaded");
      else reportFailure(image);
      activeLoadCount -= 1;
      startLoads();
    };
    image.src = image.dataset.source;
  }
}

export function createThumbnail(url) {
  const image = createElement("img", { alt: "", className: "thumbnail", draggable: false });
  image.dataset.source = url;
  observer.observe(image);
  return image;
}
