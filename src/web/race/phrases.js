// What is said of both parchís and Ludo.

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
  'action.face': ['I rolled a {a}', 'He sacado un {a}'],
  'action.move': ['{from} → {to}', '{from} → {to}'],
  'action.capture': ['{from} → {to}, capturing', '{from} → {to}, comiendo'],
  'event.rolled': ['{name} rolls a {a}.', '{name} saca un {a}.'],
  'event.rolled.you': ['You roll a {a}.', 'Sacas un {a}.'],
  'event.moved': ['{name} moves {from} {to}.', '{name} mueve {from} {to}.'],
  'event.moved.you': ['You move {from} {to}.', 'Mueves {from} {to}.'],
  'event.moved.theirs': [
    '{name} moves {other}’s piece {from} {to}.',
    '{name} mueve la ficha de {other} {from} {to}.',
  ],
  'event.moved.theirs.you': [
    'You move {other}’s piece {from} {to}.',
    'Mueves la ficha de {other} {from} {to}.',
  ],
  'event.moved.yours': [
    '{name} moves your piece {from} {to}.',
    '{name} mueve tu ficha {from} {to}.',
  ],
  'event.captured.theirs': ['That captures {other}’s piece.', 'Se come una ficha de {other}.'],
  'event.captured.theirs.you': ['You capture {other}’s piece.', 'Te comes una ficha de {other}.'],
  'event.captured.yours': [
    'That captures your piece, which goes home.',
    'Se come tu ficha, que vuelve a casa.',
  ],
  'event.count-lost': ['No piece can move {count}.', 'Ninguna ficha puede mover {count}.'],
  'event.third-six': ['A third 6 in a row ends the turn.', 'El tercer 6 seguido acaba el turno.'],
  'event.rolls-again': ['A 6 rolls again.', 'Con un 6 se tira otra vez.'],
  'cry.captured': ['Captured!', '¡Comida!'],
  'cry.third-six': ['Third six!', '¡Tercer seis!'],

  'prompt.roll': ['Roll the die.', 'Tira el dado.'],
  'prompt.face': [
    'Roll your own die, and choose the face that came up.',
    'Tira tu dado, y elige la cara que ha salido.',
  ],
  'prompt.count': [
    'Move a piece {n} {n|square|squares}.',
    'Mueve una ficha {n} {n|casilla|casillas}.',
  ],
  'which-piece': [
    'Which piece? Tap its middle, or choose with a button.',
    '¿Qué ficha? Tócala en el centro, o elige con un botón.',
  ],

  // A rule by itself, and as it bars certain pieces. Each game has closer words for some.
  'rule.at-home': ['That roll brings no piece out.', 'Con esa tirada no se saca ficha.'],
  'rule.bridge': ['That piece’s way is blocked.', 'Esa ficha tiene el paso cerrado.'],
  'rule.full': ['There is no room on that square.', 'No hay sitio en esa casilla.'],
  'rule.must-enter': ['A piece must come out of home.', 'Hay que sacar ficha de casa.'],
  'rule.wrong-count': ['That is not the count to move.', 'Esa no es la cuenta que toca mover.'],
  'rule.at-goal': ['A piece at the goal moves no more.', 'Una ficha en la meta ya no se mueve.'],
  'rule.overshoots': ['The goal takes an exact count.', 'A la meta se llega con la cuenta exacta.'],
  'rule.must-roll': ['The die must be rolled first.', 'Primero hay que tirar el dado.'],
  'rule.must-move': [
    'A piece must move before the next roll.',
    'Hay que mover antes de volver a tirar.',
  ],
  'barred.overshoots': [
    'The {n|piece|pieces} on {on} would overshoot the goal.',
    '{n|La ficha|Las fichas} en {on} se {n|pasaría|pasarían} de la meta.',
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
  screen: [
    'A piece that can move has a ring, and a letter shows where it would stop. Tap the piece,'
    + ' the letter, or the button with that letter. Tap a piece with no ring to learn why it '
    + 'cannot move.',
    'La ficha que puede mover lleva un aro, y una letra marca dónde caería. Toca la ficha, la'
    + ' letra o el botón con esa letra. Toca una ficha sin aro para saber por qué no puede '
    + 'mover.',
  ],
};
