warning-game-damaged = L’ultima partita è danneggiata e non può continuare. Le altre sono salve
warning-game-newer = L’ultima partita viene da una versione più recente e resta com’è
warning-play-lost = Un guasto del disco ha cancellato le ultime mosse. Controllate l’ultimo turno
