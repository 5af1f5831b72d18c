warning-game-damaged = Das letzte Spiel ist beschädigt und geht nicht weiter. Die anderen sind sicher
warning-game-newer = Das letzte Spiel stammt aus einer neueren Version und bleibt, wie es ist
warning-play-lost = Ein Speicherfehler hat die letzten Züge gekostet. Prüft die letzte Runde
