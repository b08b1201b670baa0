// What is said of parchís.

/** @type {Record<string, [string, string]>} */
export default {
  'color.yellow': ['Yellow', 'Amarillo'],
  'color.blue': ['Blue', 'Azul'],
  'color.red': ['Red', 'Rojo'],
  'color.green': ['Green', 'Verde'],
  // A place on a button, and after each preposition.
  'place.home': ['home', 'casa'],
  'place.track': ['{n}', '{n}'],
  'place.stair': ['stair {n}', 'pasillo {n}'],
  'place.goal': ['goal', 'meta'],
  'from.home': ['from home', 'de casa'],
  'from.track': ['from {n}', 'de la {n}'],
  'from.stair': ['from stair {n}', 'del pasillo {n}'],
  'to.track': ['to {n}', 'a la {n}'],
  'to.stair': ['to stair {n}', 'al pasillo {n}'],
  'to.goal': ['to the goal', 'a la meta'],
  'on.track': ['{n}', 'la {n}'],
  'on.stair': ['stair {n}', 'el pasillo {n}'],
  board: ['The board. {pieces}', 'El tablero. {pieces}'],

  'action.roll': ['Roll the die', 'Tirar el dado'],
  'action.face': ['I rolled a {die}', 'He sacado un {die}'],
  'action.move': ['{from} → {to}', '{from} → {to}'],
  'action.capture': ['{from} → {to}, capturing', '{from} → {to}, comiendo'],
  'event.rolled': ['{name} rolls a {die}.', '{name} saca un {die}.'],
  'event.rolled.you': ['You roll a {die}.', 'Sacas un {die}.'],
  'event.moved': ['{name} moves {from} {to}.', '{name} mueve {from} {to}.'],
  'event.moved.you': ['You move {from} {to}.', 'Mueves {from} {to}.'],
  'event.captured': ['That captures {other}’s piece.', 'Se come una ficha de {other}.'],
  'event.captured.you': ['You capture {other}’s piece.', 'Te comes una ficha de {other}.'],
  'event.captured.yours': [
    'That captures your piece, which goes home.',
    'Se come tu ficha, que vuelve a casa.',
  ],
  'event.bridged': ['That makes a bridge.', 'Forma una barrera.'],
  'event.bonus': ['Count {count}!', '¡Cuenta {count}!'],
  'event.count-lost': ['No piece can move {count}.', 'Ninguna ficha puede mover {count}.'],
  'event.third-six': ['A third 6 in a row ends the turn.', 'El tercer 6 seguido acaba el turno.'],
  'event.sent-home': [
    'The piece moved last goes back {from} to its home.',
    'La última ficha movida vuelve {from} a su casa.',
  ],
  'event.rolls-again': ['A 6 rolls again.', 'Con un 6 se tira otra vez.'],
  'cry.captured': ['Captured!', '¡Comida!'],
  'cry.bridged': ['Bridge!', '¡Barrera!'],
  'cry.third-six': ['Third six!', '¡Tercer seis!'],

  'prompt.roll': ['Roll the die.', 'Tira el dado.'],
  'prompt.face': [
    'Roll your own die, and choose the face that came up.',
    'Tira tu dado, y elige la cara que ha salido.',
  ],
  'prompt.all-home': ['You need a 5 to start.', 'Necesitas un 5 para salir.'],
  'prompt.sixes.2': [
    'A third 6 would end your turn, and may cost a piece.',
    'Un tercer 6 acabaría tu turno, y puede costarte una ficha.',
  ],
  'prompt.count': [
    'Move a piece {n} {n|square|squares}.',
    'Mueve una ficha {n} {n|casilla|casillas}.',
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
  'which-piece': [
    'Which piece? Tap its middle, or choose with a button.',
    '¿Qué ficha? Tócala en el centro, o elige con un botón.',
  ],

  // A rule by itself, and as it bars certain pieces.
  'rule.at-home': ['Only a 5 brings a piece out of home.', 'Solo se sale de casa con un 5.'],
  'rule.at-goal': ['A piece at the goal moves no more.', 'Una ficha en la meta ya no se mueve.'],
  'rule.overshoots': ['The goal takes an exact count.', 'A la meta se llega con la cuenta exacta.'],
  'rule.bridge': ['No piece can pass a bridge.', 'Ninguna ficha puede saltar una barrera.'],
  'rule.full': ['A square holds only two pieces.', 'En una casilla solo caben dos fichas.'],
  'rule.must-enter': [
    'A 5 must bring a piece out of home.',
    'Con un 5 hay que sacar ficha de casa.',
  ],
  'rule.must-open': ['A 6 must open your bridge.', 'Con un 6 hay que abrir la barrera.'],
  'rule.must-roll': ['The die must be rolled first.', 'Primero hay que tirar el dado.'],
  'rule.must-move': [
    'A piece must move before the next roll.',
    'Hay que mover antes de volver a tirar.',
  ],
  'barred.overshoots': [
    'The {n|piece|pieces} on {on} would overshoot the goal.',
    '{n|La ficha|Las fichas} en {on} se {n|pasaría|pasarían} de la meta.',
  ],
  'barred.bridge': [
    'The bridge on {place} blocks the {n|piece|pieces} on {on}.',
    'La barrera de {place} bloquea {n|la ficha|las fichas} que hay en {on}.',
  ],
  'barred.full': [
    'There is no room on {place}, which holds two pieces.',
    'No hay sitio en {place}, que ya tiene dos fichas.',
  ],
  'barred.full.home': [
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
  'house.dice.server': ['The die is rolled for you.', 'El dado es automático.'],
  'house.dice.manual': [
    'You roll a real die, and tell the table which face came up.',
    'Tiras un dado de verdad, y dices qué cara ha salido.',
  ],
  'house.pieces_out.0': ['All pieces start at home.', 'Todas las fichas empiezan en casa.'],
  'house.pieces_out': [
    'Each player starts with {n} {n|piece|pieces} out.',
    'Cada cual empieza con {n} {n|ficha|fichas} fuera.',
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
  'screen.parchis': [
    'A piece that can move has a ring, and a letter shows where it would stop. Tap the piece,'
    + ' the letter, or the button with that letter. Tap a piece with no ring to learn why it '
    + 'cannot move.',
    'La ficha que puede mover lleva un aro, y una letra marca dónde caería. Toca la ficha, la'
    + ' letra o el botón con esa letra. Toca una ficha sin aro para saber por qué no puede '
    + 'mover.',
  ],
};
