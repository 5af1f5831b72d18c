warning-game-damaged = The last game is damaged, and cannot go on. The others are safe
warning-game-newer = The last game is from a newer version, and is kept as it is
warning-play-lost = Damage on the disk has cost this game its last moves. Check the last round
