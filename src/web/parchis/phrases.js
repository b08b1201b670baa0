// What is said of parchís alone.

/** @type {Record<string, [string, string]>} */
export default {
  'parchis:event.bridged': ['That makes a bridge.', 'Forma una barrera.'],
  'event.bonus': ['Count {count}!', '¡Cuenta {count}!'],
  'event.sent-home': [
    'The piece moved last goes back {from} to its home.',
    'La última ficha movida vuelve {from} a su casa.',
  ],
  'parchis:cry.bridged': ['Bridge!', '¡Barrera!'],
  'parchis:prompt.all-home': ['You need a 5 to start.', 'Necesitas un 5 para salir.'],
  'parchis:prompt.sixes.2': [
    'A third 6 would end your turn, and may cost a piece.',
    'Un tercer 6 acabaría tu turno, y puede costarte una ficha.',
  ],
  'prompt.count.7': [
    'Move 7: with no piece at home, a 6 counts 7.',
    'Mueve 7: sin fichas en casa, el 6 vale 7.',
  ],
  'prompt.count.10': [
    'Reaching the goal earns 10: move a piece 10 squares.',
    'Llegar a la meta vale 10: mueve una ficha 10 casillas.',
  ],
  'prompt.count.20': [
    'A capture earns 20: move a piece 20 squares.',
    'Comer vale 20: mueve una ficha 20 casillas.',
  ],

  'parchis:rule.at-home': [
    'Only a 5 brings a piece out of home.',
    'Solo se sale de casa con un 5.',
  ],
  'parchis:rule.must-enter': [
    'A 5 must bring a piece out of home.',
    'Con un 5 hay que sacar ficha de casa.',
  ],
  'rule.must-open': ['A 6 must open your bridge.', 'Con un 6 hay que abrir la barrera.'],
  'parchis:barred.bridge': [
    'The bridge on {place} blocks the {n|piece|pieces} on {on}.',
    'La barrera de {place} bloquea {n|la ficha|las fichas} que hay en {on}.',
  ],
  'parchis:barred.full': [
    'There is no room on {place}, which holds two pieces.',
    'No hay sitio en {place}, que ya tiene dos fichas.',
  ],
  'parchis:barred.full.home': [
    'No piece can come out: the exit, {place}, holds two already.',
    'No se puede sacar ficha: en la salida, {place}, ya hay dos.',
  ],

  'how.parchis.aim': [
    'Take your four pieces from home, anticlockwise round the board, and up the stair of your'
    + ' colour to the goal. The first to bring in all four wins.',
    'Lleva tus cuatro fichas desde casa, alrededor del tablero en sentido antihorario, y por '
    + 'el pasillo de tu color hasta la meta. Gana quien meta antes las cuatro.',
  ],
  'how.parchis.enter': [
    'Only a 5 brings a piece out of home, onto your exit: the square of your colour. If a '
    + 'piece can come out, it must.',
    'Solo un 5 saca una ficha de casa, a tu salida: la casilla de tu color. Si se puede '
    + 'sacar, es obligatorio.',
  ],
  'how.parchis.move': [
    'On your turn, roll the die and move one piece by exactly that much. A square holds two '
    + 'pieces at most.',
    'En tu turno, tira el dado y avanza una ficha justo esas casillas. En una casilla caben '
    + 'dos fichas como mucho.',
  ],
  'how.parchis.capture': [
    'Stop on a lone rival and you capture it: it goes home, and you move any piece of yours '
    + '20 more.',
    'Si caes sobre una ficha rival sola, te la comes: vuelve a su casa, y tú cuentas 20 con '
    + 'cualquier ficha tuya.',
  ],
  'how.parchis.safe': [
    'Squares with a circle are safe: two colours can share one.',
    'Las casillas con un círculo son seguros: allí caben dos colores sin comerse.',
  ],
  'how.parchis.bridge': [
    'Two pieces of one colour on a square are a bridge, which no piece can pass. If you roll '
    + 'a 6, you must open yours.',
    'Dos fichas de un color en una casilla son una barrera, que ninguna ficha puede saltar. '
    + 'Si sacas un 6, tienes que abrir la tuya.',
  ],
  'how.parchis.six': [
    'A 6 rolls again, and counts 7 once you have no piece at home. A third 6 in a row sends '
    + 'home the piece that you moved last, unless it has reached the stair.',
    'Con un 6 tiras otra vez, y vale 7 si no te quedan fichas en casa. El tercer 6 seguido '
    + 'manda a casa la última ficha que moviste, salvo que ya haya llegado al pasillo.',
  ],
  'how.parchis.goal': [
    'The goal takes an exact count, and earns 10 for another piece.',
    'A la meta se llega con la cuenta exacta, y se cuentan 10 con otra ficha.',
  ],
  'how.parchis.lost': [
    'If a piece can move, one must. If none can, the count is lost.',
    'Si alguna ficha puede mover, hay que mover. Si ninguna puede, se pierde la cuenta.',
  ],
  'house.bridges.anywhere': [
    'A pair is a bridge on any square.',
    'Se puede hacer barrera en cualquier casilla.',
  ],
  'house.bridges.safe-squares': [
    'A pair is a bridge only on a safe square or on the stair. Elsewhere it can be passed.',
    'Solo hay barrera en los seguros y en el pasillo. En otra casilla, las dos fichas se '
    + 'pueden saltar.',
  ],
  'house.exit_capture.false': [
    'No piece can come out while its exit is full.',
    'No se puede sacar ficha con la salida llena.',
  ],
  'house.exit_capture.true': [
    'Coming out onto a full exit captures the rival that arrived there last.',
    'Al sacar ficha con la salida llena, te comes la última rival que llegó.',
  ],

  // Pairs.
  'tag.with': ['With {color}', 'Con {color}'],
  'tag.moves-for': ['Plays for {color}', 'Juega por {color}'],
  'note.with': ['with {name}', 'con {name}'],
  'note.moves-for': ['moving {name}’s pieces', 'mueve las fichas de {name}'],
  'prompt.for-partner': ['You move {name}’s pieces now.', 'Ahora mueves las fichas de {name}.'],
  'pairs=true:how.parchis.aim': [
    'Take your four pieces from home, anticlockwise round the board, and up the stair of your'
    + ' colour to the goal. The first pair to bring in all eight wins.',
    'Lleva tus cuatro fichas desde casa, alrededor del tablero en sentido antihorario, y por '
    + 'el pasillo de tu color hasta la meta. Gana la pareja que meta antes las ocho.',
  ],
  'house.pairs.false': ['There are no partners.', 'No hay parejas.'],
  'house.pairs.true': [
    'Your partner sits opposite. Once your four pieces are at the goal, you move your partner’s '
    + 'on your turns. Otherwise they are as a rival’s: you capture them, and a bridge is of one '
    + 'colour.',
    'Tu pareja se sienta enfrente. Con tus cuatro fichas en la meta, mueves las suyas en tus '
    + 'turnos. En lo demás son como las de un rival: te las comes, y la barrera es de un solo '
    + 'color.',
  ],
};
