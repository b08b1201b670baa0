// What is said of parchís with two dice, mostly in place of what is said with one.

/** @type {Record<string, [string, string]>} */
export default {
  face: ['Move the {n}', 'Mover el {n}'],
  'face.which': ['Which die first', 'Qué dado primero'],
  'face.other': ['To move it {n}, choose that die.', 'Para moverla {n}, elige ese dado.'],
  'report.0': ['First die: {n}', 'Primer dado: {n}'],
  'report.1': ['Second die: {n}', 'Segundo dado: {n}'],
  'prompt.either': [
    'Move a piece {n}, or choose the {other} to move first.',
    'Mueve {n} con una ficha, o elige el {other} para moverlo antes.',
  ],
  'prompt.first': [
    'Move a piece {n}: none can move {other} now.',
    'Mueve {n} con una ficha: ninguna puede mover {other} ahora.',
  ],

  'dice_count=2:action.roll': ['Roll the dice', 'Tirar los dados'],
  'dice_count=2:action.face': ['I rolled {a} and {b}', 'He sacado {a} y {b}'],
  'dice_count=2:event.rolled': ['{name} rolls {a} and {b}.', '{name} saca {a} y {b}.'],
  'dice_count=2:event.rolled.you': ['You roll {a} and {b}.', 'Sacas {a} y {b}.'],
  'dice_count=2:event.third-six': [
    'Doubles for the third time in a row end the turn.',
    'Los terceros dobles seguidos acaban el turno.',
  ],
  'dice_count=2:event.rolls-again': ['Doubles roll again.', 'Con dobles se tira otra vez.'],
  'dice_count=2:cry.third-six': ['Third doubles!', '¡Terceros dobles!'],
  'dice_count=2:prompt.roll': ['Roll the dice.', 'Tira los dados.'],
  'dice_count=2:prompt.face': [
    'Roll your own dice, and choose a face in each row.',
    'Tira tus dados, y elige una cara en cada fila.',
  ],
  'dice_count=2:prompt.all-home': [
    'You need a 5, or faces that add up to 5, to start.',
    'Para salir necesitas un 5, o que los dados sumen 5.',
  ],
  'dice_count=2:prompt.sixes.2': [
    'Doubles again would end your turn, and may cost a piece.',
    'Otros dobles acabarían tu turno, y pueden costarte una ficha.',
  ],
  'dice_count=2:rule.at-home': [
    'Only a 5, or a roll that adds up to 5, brings a piece out of home.',
    'Solo se sale de casa con un 5, o con una tirada que sume 5.',
  ],
  'dice_count=2:rule.must-enter': [
    'A 5, on one die or both together, must bring a piece out of home.',
    'Con un 5, en un dado o entre los dos, hay que sacar ficha de casa.',
  ],
  'dice_count=2:rule.must-open': [
    'Doubles must open your bridge.',
    'Con dobles hay que abrir la barrera.',
  ],

  'dice_count=2:how.parchis.enter': [
    'A 5 brings a piece out of home, onto your exit: the square of your colour. So do both dice '
    + 'of a 4-1 or a 3-2. If a piece can come out, it must.',
    'Un 5 saca una ficha de casa, a tu salida: la casilla de tu color. También los dos dados de '
    + 'un 4-1 o un 3-2. Si se puede sacar, es obligatorio.',
  ],
  'dice_count=2:how.parchis.move': [
    'On your turn, roll the dice and move each by itself, in either order, with one piece or '
    + 'two. A square holds two pieces at most.',
    'En tu turno, tira los dados y mueve cada uno por separado, en el orden que quieras, con una '
    + 'ficha o con dos. En una casilla caben dos fichas como mucho.',
  ],
  'dice_count=2:how.parchis.bridge': [
    'Two pieces of one colour on a square are a bridge, which no piece can pass. If you roll '
    + 'doubles, your first move must open yours.',
    'Dos fichas de un color en una casilla son una barrera, que ninguna ficha puede saltar. '
    + 'Si sacas dobles, tienes que empezar abriendo la tuya.',
  ],
  'dice_count=2:how.parchis.six': [
    'Doubles roll again. The third in a row send home the piece that you moved last, unless it '
    + 'has reached the stair.',
    'Con dobles tiras otra vez. Los terceros seguidos mandan a casa la última ficha que moviste, '
    + 'salvo que ya haya llegado al pasillo.',
  ],
  'house.dice_count.1': ['There is one die.', 'Se juega con un dado.'],
  'house.dice_count.2': [
    'You play with two dice. A 6 is always 6, and a 10 or a 20 is moved before the other die.',
    'Se juega con dos dados. El 6 siempre vale 6, y los 10 o 20 se cuentan antes que el otro dado.',
  ],
  'dice_count=2:house.dice.server': ['The dice are rolled for you.', 'Los dados son automáticos.'],
  'dice_count=2:house.dice.manual': [
    'You roll real dice, and tell the table which faces came up.',
    'Tiras dados de verdad, y dices qué caras han salido.',
  ],
  'dice_count=2:screen': [
    'Choose the die to move first, on the board or beside the buttons. A piece that can take it '
    + 'has a ring, and a letter shows where it would stop. Tap the piece, the letter, or the '
    + 'button with that letter. Tap a piece with no ring to learn why it cannot move.',
    'Elige qué dado mover primero, en el tablero o junto a los botones. La ficha que puede '
    + 'moverlo lleva un aro, y una letra marca dónde caería. Toca la ficha, la letra o el botón '
    + 'con esa letra. Toca una ficha sin aro para saber por qué no puede mover.',
  ],
};
