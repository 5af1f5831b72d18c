// Taking a photo. Plain http has no camera API, but a file field opens the phone's own camera.

import { h } from "./dom.js";

// What the reader works at. A 48-megapixel photo then crosses the Wi-Fi as about 1 MB.
const SIDE_PX = 2400;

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
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    return image;
  } finally {
    if (source instanceof Blob) URL.revokeObjectURL(image.src);
  }
}

/** A large photo as a smaller, upright JPEG. One that the browser cannot open is left to the kiosk. */
export async function shrink(file) {
  try {
    const image = await loadImage(file);
    const scale = Math.min(1, SIDE_PX / Math.max(image.naturalWidth, image.naturalHeight));
    if (scale === 1 && file.type === "image/jpeg") return file;
    const box = [0, 0, image.naturalWidth, image.naturalHeight];
    return await paint(image, box, scale, (canvas) =>
      new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.9)));
  } catch {
    return file;
  }
}

/** The part of `image` inside `box`, at most `sidePx` long, as a data URL. */
export function cutOut(image, box, sidePx) {
  const scale = Math.min(1, sidePx / Math.max(box[2] - box[0], box[3] - box[1]));
  return paint(image, box, scale, (canvas) => canvas.toDataURL("image/jpeg", 0.8));
}

async function paint(image, [left, top, right, bottom], scale, save) {
  const size = [right - left, bottom - top];
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = h("canvas", { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, left, top, ...size, 0, 0, width, height);
  try {
    return await save(canvas);
  } finally {
    canvas.width = 0; // Safari has a small budget for canvases, and frees them late.
  }
}
