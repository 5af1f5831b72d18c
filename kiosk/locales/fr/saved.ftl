warning-game-damaged = La dernière partie est abîmée et ne peut pas reprendre. Les autres sont intactes
warning-game-newer = La dernière partie vient d’une version plus récente et reste telle quelle
warning-play-lost = Un défaut du disque a effacé les derniers coups. Vérifiez la dernière manche
