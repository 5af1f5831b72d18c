"""Sound cards for the real ALSA library: each writes to a file, and the first is the default.

As on a Pi, an HDMI card opened raw takes only IEC958 frames, and its `sysdefault` converts to them.
"""

import re

import pygame

HDMI = "vc4-hdmi-0, MAI PCM i2s-hifi-0"
HDMI_1 = "vc4-hdmi-1, MAI PCM i2s-hifi-0"
JACK = "bcm2835 Headphones, bcm2835 Headphones"
USB = "UACDemoV1.0, USB Audio"

CONFIGURATION = """
pcm.hw {
    @args [ CARD ]
    @args.CARD.type string
    type empty
    slave.pcm { @func concat strings [ raw $CARD ] }
}
pcm.sysdefault {
    @args [ CARD ]
    @args.CARD.type string
    type plug
    slave.pcm { @func concat strings [ converted $CARD ] }
}
"""


def fit_cards(monkeypatch, folder, cards, dead=()):
    """Returns each card's file, which appears once it has played. A `dead` one is only listed."""
    ids = {card: re.sub(r"\W", "", card.split(",")[0]) for card in cards}
    files = {card: folder / ids[card] for card in cards}
    lines = [CONFIGURATION, *(f'pcm.default "sysdefault:CARD={ids[card]}"' for card in cards[:1])]
    for card, name in ids.items():
        lines.append(f'namehint.pcm.{name} "hw:{name}|{card}"')
        raw = f'{{ type file file "{files[card]}" slave.pcm {{ type null }} }}'
        converted = f"raw{name}"
        if "hdmi" in name:
            raw = f"{{ type iec958 slave {{ format S32_LE pcm {raw} }} }}"
            converted = f"{{ type iec958 slave {{ format IEC958_SUBFRAME_LE pcm raw{name} }} }}"
        if card not in dead:
            lines += [f"pcm.raw{name} {raw}", f"pcm.converted{name} {converted}"]
    (folder / "asound.conf").write_text("\n".join(lines))
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "asound.conf"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    pygame.mixer.quit()
    return files
