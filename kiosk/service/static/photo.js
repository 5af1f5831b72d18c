// Taking a photo. Plain http has no camera API, but a file field opens the phone's own camera.

import { h } from "./dom.js";

// What the reader works at. A 48-megapixel photo then crosses the Wi-Fi as about 1 MB.
const SIDE_PX = 2400;
const THUMBNAIL_PX = 160;

/** Call `onFiles` with what the guest photographs, or else picks. Call it from a tap. */
export function askForPhotos(onFiles, { camera, multiple = false }) {
  document.querySelector("#picker")?.remove();
  const picker = h("input", {
    id: "picker",
    type: "file",
    accept: multiple ? "image/*,.heic,.heif,.txt" : "image/*",
    capture: camera && "environment",
    multiple,
    hidden: true,
    onchange: () => picker.files.length && onFiles([...picker.files]),
  });
  // Safari forgets a field that is not in the document while the camera is open.
  document.body.append(picker);
  picker.click();
}

export async function loadImage(source) {
  const image = new Image();
  image.src = source instanceof Blob ? URL.createObjectURL(source) : source;
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject }),
    );
    return image;
  } finally {
    if (source instanceof Blob) URL.revokeObjectURL(image.src);
  }
}

/** A large photo as a smaller, upright JPEG. One that the browser cannot open is left to the kiosk. */
export async function shrink(file) {
  const image = await loadImage(file).catch(() => null);
  const isReady = !image || (file.type === "image/jpeg" && longerSide(image) <= SIDE_PX);
  return isReady ? file : ((await toJpeg(image, SIDE_PX).catch(() => null)) ?? file);
}

/** The URL of a small copy, or null if the browser cannot open the file. */
export function thumbnail(file) {
  return loadImage(file)
    .then((image) => toJpeg(image, THUMBNAIL_PX))
    .then(URL.createObjectURL)
    .catch(() => null);
}

function longerSide(image) {
  return Math.max(image.naturalWidth, image.naturalHeight);
}

async function toJpeg(image, sidePx) {
  const scale = Math.min(1, sidePx / longerSide(image));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.ceil(side * scale - 1e-6),
  );
  const canvas = h("canvas", { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  canvas.width = 0; // Safari has a small budget for canvases, and frees them late.
  return jpeg;
}
