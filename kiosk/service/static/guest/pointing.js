// The picture in a challenge. Whoever wrote the word touches its place.

import { h } from "../dom.js";
import { table } from "../shared/feed.js";
import { searchable } from "../shared/picture.js";
import { t } from "../text.js";
import { act } from "./actions.js";

export function pointing() {
  const { picture } = table;
  if (!picture) return null;
  const point = (/** @type {object} */ spot) => act("/api/pointing", spot, {});
  const line = picture.may_point ? "phone-point" : !picture.spot && "phone-writer-points";
  return h(
    "section.pointed",
    { class: picture.may_point && "own" },
    h("p.hint", {}, line && t(line)),
    searchable(picture, { onPoint: picture.may_point && point }),
  );
}
