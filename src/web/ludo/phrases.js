// What is said of Ludo alone.

/** @type {Record<string, [string, string]>} */
export default {
  'ludo:event.bridged': ['That makes a block.', 'Forma una barrera.'],
  'ludo:event.rolls-again.earned': ['That earns another roll.', 'Eso vale otra tirada.'],
  'ludo:cry.bridged': ['Block!', '¡Barrera!'],
  'ludo:prompt.all-home': ['You need a 6 to start.', 'Necesitas un 6 para salir.'],
  'ludo:prompt.sixes.2': ['A third 6 would end your turn.', 'Un tercer 6 acabaría tu turno.'],
  'ludo:prompt.may-enter': [
    'Bring a piece out of home, or move one 6 squares.',
    'Saca una ficha de casa, o mueve una 6 casillas.',
  ],

  'ludo:rule.at-home': ['Only a 6 brings a piece out of home.', 'Solo se sale de casa con un 6.'],
  'ludo:rule.must-enter': ['Bring a piece out of home.', 'Saca una ficha de casa.'],
  'ludo:barred.bridge': [
    'The block on {place} stops the {n|piece|pieces} on {on}.',
    'La barrera de {place} bloquea {n|la ficha|las fichas} que hay en {on}.',
  ],
  'ludo:barred.full': [
    'No piece can stop on {place}, where a rival has two or more.',
    'No se puede parar en {place}, donde un rival tiene dos fichas o más.',
  ],
  'ludo:barred.full.home': [
    'No piece can come out: a rival has two or more on the exit, {place}.',
    'No se puede sacar ficha: en la salida, {place}, un rival tiene dos o más.',
  ],

  'how.ludo.aim': [
    'Take your four pieces from home, clockwise round the board, and up the stair of your colour '
    + 'to the goal, which takes an exact count. The first to bring in all four wins.',
    'Lleva tus cuatro fichas desde casa, alrededor del tablero en sentido horario, y por el '
    + 'pasillo de tu color hasta la meta, con la cuenta exacta. Gana quien meta antes las cuatro.',
  ],
  'how.ludo.enter': [
    'Only a 6 brings a piece out of home, onto your exit: the square of your colour. You may '
    + 'move another piece 6 instead.',
    'Solo un 6 saca una ficha de casa, a tu salida: la casilla de tu color. Si lo prefieres, '
    + 'puedes mover 6 con otra.',
  ],
  'how.ludo.move': [
    'On your turn, roll the die and move one piece by exactly that much. Pieces of one colour on '
    + 'a square make a stack, which shows how many it has.',
    'En tu turno, tira el dado y avanza una ficha justo esas casillas. Las fichas de un color en '
    + 'una casilla se apilan, y un número dice cuántas son.',
  ],
  'how.ludo.capture': [
    'Stop on a lone rival and you capture it: it goes home. You cannot stop on two or more '
    + 'pieces of one rival.',
    'Si caes sobre una ficha rival sola, te la comes: vuelve a su casa. No puedes parar sobre '
    + 'dos o más fichas de un mismo rival.',
  ],
  'how.ludo.six': [
    'A 6 rolls again. A third 6 in a row moves nothing, and ends your turn.',
    'Con un 6 tiras otra vez. El tercer 6 seguido no mueve nada, y acaba tu turno.',
  ],
  'how.ludo.lost': [
    'If a piece can move, one must. If none can, the roll is lost.',
    'Si alguna ficha puede mover, hay que mover. Si ninguna puede, se pierde la tirada.',
  ],
  'ludo:house.variant.modern': [
    'Squares with a star are safe: any pieces can share one. No stack blocks the way. A capture, '
    + 'or reaching the goal, earns another roll.',
    'Las casillas con estrella son seguros: allí caben todas las fichas sin comerse. Ninguna pila '
    + 'cierra el paso. Comer, o llegar a la meta, vale otra tirada.',
  ],
  'ludo:house.variant.classic': [
    'No square is safe. Two or more pieces of one colour are a block, which no rival can pass.',
    'No hay seguros. Dos o más fichas de un color son una barrera, que ningún rival puede saltar.',
  ],
};
