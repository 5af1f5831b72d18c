warning-game-damaged = La última partida está dañada y no puede seguir. Las demás están a salvo
warning-game-newer = La última partida es de una versión más reciente y se conserva tal cual
warning-play-lost = Un fallo del disco ha borrado las últimas jugadas. Revisad la última ronda
