// What the replay says.

/** @type {Record<string, [string, string]>} */
export default {
  replay: ['Replay', 'Repetición'],
  live: ['Back to the game', 'Volver a la partida'],
  'replay.at': ['Move {seq} of {last}', 'Jugada {seq} de {last}'],
  'replay.before': ['Before move {seq}', 'Antes de la jugada {seq}'],
  'replay.first': ['First', 'Primera'],
  'replay.back': ['Back', 'Anterior'],
  'replay.play': ['Play', 'Reproducir'],
  'replay.pause': ['Pause', 'Pausa'],
  'replay.next': ['Next', 'Siguiente'],
  'replay.last': ['Last', 'Última'],
  moves: ['Moves', 'Jugadas'],
  fork: ['Play from here', 'Jugar desde aquí'],
  download: ['Download', 'Descargar'],

  'review.coming': ['The expert is going over the game…', 'La CPU experta repasa la partida…'],
  'review.later': [
    'The analysis opens when the game is over.',
    'El análisis se abre al acabar la partida.',
  ],
  'review.failed': ['There is no analysis.', 'No hay análisis.'],
  summary: ['Summary', 'Resumen'],
  'summary.points': [
    'The buttons are the worst moves. Luck is in points, against an average deal.',
    'Los botones son las peores jugadas. La suerte va en puntos, frente a un reparto medio.',
  ],
  'summary.win-probability': [
    'The buttons are the worst moves. Figures add up changes in the chance of winning.',
    'Los botones son las peores jugadas. Las cifras suman cambios en la probabilidad de ganar.',
  ],
  'play.none': ['No choices to judge', 'Sin decisiones que juzgar'],
  'play.perfect': ['{best} of {n} {n|choice|choices} best', '{best} de {n} {n|acierto|aciertos}'],
  'play.judged': [
    '{best} of {n} {n|choice|choices} best, {cost} given away',
    '{best} de {n} {n|acierto|aciertos}, cede {cost}',
  ],
  'luck.good': ['Lucky: {luck}', 'Buena suerte: {luck}'],
  'luck.bad': ['Unlucky: {luck}', 'Mala suerte: {luck}'],
  'luck.even': ['Even luck: {luck}', 'Suerte normal: {luck}'],
  graph: ['Who was winning', 'Quién iba ganando'],
  'graph.points': ['Expected score', 'Puntuación esperada'],
  'graph.win-probability': ['Chance of winning', 'Probabilidad de ganar'],
  worst: ['Worst move', 'Peor jugada'],
  costly: ['Costly move', 'Mala jugada'],
  'costly.next': ['Next costly move', 'Siguiente mala jugada'],
  'costly.better': ['It gave away {cost}. Better: {better}.', 'Cedió {cost}. Mejor: {better}.'],
  mistake: ['Move {seq}, by {name}: {loss}', 'Jugada {seq}, de {name}: {loss}'],
  'choice.best': [
    'Next, {name} chooses {taken}, and nothing is better.',
    'Ahora {name} elige {taken}, y no hay nada mejor.',
  ],
  'choice.worse': [
    'Next, {name} chooses {taken} and gives away {cost}. Better: {better}.',
    'Ahora {name} elige {taken} y cede {cost}. Mejor: {better}.',
  ],

  'check.title': ['Was it fair?', '¿Hubo juego limpio?'],
  check: ['Check the dice', 'Comprobar los dados'],
  'dominoes:check': ['Check the deals', 'Comprobar los repartos'],
  'check.commitment': ['Commitment: the seed’s SHA-256', 'Compromiso: el SHA-256 de la semilla'],
  'check.earlier': ['The earlier commitment', 'El compromiso anterior'],
  'check.seed': ['Seed, from which all chance follows', 'Semilla, de la que sale todo el azar'],
  'check.later': [
    'This can be checked when the game is over. Until then, it would give away the game’s secrets.',
    'Se podrá comprobar al acabar la partida. Antes, desvelaría sus secretos.',
  ],
  'check.insecure': [
    'A browser can only work this out on a page that came by HTTPS, or from localhost.',
    'El navegador solo puede calcularlo si la página llega por HTTPS, o desde localhost.',
  ],
  'check.passed': ['✓ Everything matches.', '✓ Todo coincide.'],
  'check.failed': ['✗ Something does not match.', '✗ Algo no coincide.'],
  'check.agree': [
    'From the seed, this browser worked out {outcomes}.',
    'A partir de la semilla, este navegador ha calculado {outcomes}.',
  ],
  'check.hash': ['the commitment', 'el compromiso'],
  'check.start': ['who starts', 'quién empieza'],
  'check.roll': ['{n} {n|roll|rolls}', '{n} {n|tirada|tiradas}'],
  'check.deal': ['{n} {n|deal|deals}', '{n} {n|reparto|repartos}'],
  'check.draw': ['{n} drawn {n|tile|tiles}', '{n} {n|ficha robada|fichas robadas}'],
  'check.seen': [
    'It is the commitment that this browser saw before the game ended.',
    'Es el compromiso que este navegador vio antes de acabar la partida.',
  ],
  'check.unseen': [
    'This browser has no earlier copy of the commitment. If you kept one, compare it.',
    'Este navegador no tiene una copia anterior del compromiso. Si guardaste una, compárala.',
  ],
  'check.changed': [
    'The commitment is not the one that this browser saw earlier.',
    'El compromiso no es el que este navegador vio antes.',
  ],
  'check.other-seed': [
    'The seed is not the one that the server committed to.',
    'La semilla no es aquella a la que se comprometió el servidor.',
  ],
  'check.start.differs': [
    '{shown} started, but by the seed {due} should have.',
    'Empezó {shown}, pero según la semilla debía empezar {due}.',
  ],
  'check.roll.differs': [
    'The first difference is at move {seq}: the roll was {shown}, but the seed gives {due}.',
    'La primera diferencia está en la jugada {seq}: salió {shown}, pero la semilla da {due}.',
  ],
  'check.deal.differs': [
    'The first difference is at move {seq}: a hand was {shown}, but the seed gives {due}.',
    'La primera diferencia está en la jugada {seq}: una mano fue {shown}, '
    + 'pero la semilla da {due}.',
  ],
  'check.draw.differs': [
    'The first difference is at move {seq}: {shown} was drawn, but the seed gives {due}.',
    'La primera diferencia está en la jugada {seq}: se robó el {shown}, '
    + 'pero la semilla da el {due}.',
  ],
  'check.show': ['Show that move', 'Ver esa jugada'],
  'check.nothing': [
    'There is nothing here that the seed can prove.',
    'Aquí no hay nada que la semilla pueda demostrar.',
  ],
  'check.gap.manual': [
    'Real dice cannot be checked: the players reported them.',
    'Los dados de verdad no se pueden comprobar: los anotaron los jugadores.',
  ],
  'check.gap.position': [
    'The start cannot be checked: it was arranged.',
    'El comienzo no se puede comprobar: estaba preparado.',
  ],
  'check.gap.fork': [
    'The start cannot be checked here: it comes from another game, with another seed.',
    'El comienzo no se puede comprobar aquí: viene de otra partida, con otra semilla.',
  ],
  'check.gap.import': [
    'A saved game cannot be checked: its file has the dice and deals, but not their seed.',
    'Una partida guardada no se puede comprobar: su archivo trae el azar, pero no su semilla.',
  ],
};
