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
  'summary.key': [
    'Skill is what everybody’s choices were worth, and luck is the rest. They add up to {total}. '
    + 'The buttons are the worst moves.',
    'La habilidad es lo que valieron las decisiones de todos, y la suerte, el resto. '
    + 'Suman {total}. Los botones son las peores jugadas.',
  ],
  'total.points': [
    'the lead in points{n|| over the others’ mean}',
    'la ventaja en puntos{n|| sobre la media de los demás}',
  ],
  'total.win-probability': [
    'the change in the chance of winning since the start',
    'el cambio en la probabilidad de ganar desde el principio',
  ],
  shares: [
    'Skill {skill} · Luck {luck} · Total {total}',
    'Habilidad {skill} · Suerte {luck} · Total {total}',
  ],
  'play.none': ['No choices to judge', 'Sin decisiones que juzgar'],
  'play.judged': ['{best} of {n} {n|choice|choices} best', '{best} de {n} {n|acierto|aciertos}'],
  'verdict.unfinished': [
    'The game is not over. This is how it has gone so far.',
    'La partida no ha terminado. Así ha ido hasta ahora.',
  ],
  'verdict.won': ['{names} {n|wins|win} {why}.', '{names} {n|gana|ganan} {why}.'],
  'verdict.won.you': ['You won {why}.', 'Has ganado {why}.'],
  'verdict.lost.you': ['You lost {why}.', 'Has perdido {why}.'],
  'verdict.by.resignation': ['by resignation', 'por abandono'],
  'verdict.won.by.luck': ['mostly by luck', 'sobre todo por suerte'],
  'verdict.won.by.skill': ['mostly by skill', 'sobre todo por jugar mejor'],
  'verdict.won.despite.luck': ['despite bad luck', 'pese a la mala suerte'],
  'verdict.won.despite.skill': ['despite playing worse', 'pese a jugar peor'],
  'verdict.lost.by.luck': ['mostly by luck', 'sobre todo por mala suerte'],
  'verdict.lost.by.skill': ['mostly by playing worse', 'sobre todo por jugar peor'],
  'verdict.lost.despite.luck': ['despite good luck', 'pese a la buena suerte'],
  'verdict.lost.despite.skill': ['despite playing better', 'pese a jugar mejor'],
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
  'check.hash': ['{n|the commitment|every commitment}', '{n|el compromiso|cada compromiso}'],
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
  'check.other-reseed': [
    'The seed from move {seq} on is not the one that the server committed to.',
    'La semilla desde la jugada {seq} no es aquella a la que se comprometió el servidor.',
  ],
  'check.reseed': [
    'From move {seq} on, after a restore from a backup:',
    'Desde la jugada {seq}, tras restaurar una copia de seguridad:',
  ],
  'check.reseed.seen': [
    'A restore brought a new seed at move {seq}. This browser saw its commitment before the end.',
    'Una restauración trajo otra semilla en la jugada {seq}. '
    + 'Este navegador vio su compromiso antes del final.',
  ],
  'check.reseed.unseen': [
    'A restore brought a new seed at move {seq}. '
    + 'This browser has no earlier copy of its commitment.',
    'Una restauración trajo otra semilla en la jugada {seq}. '
    + 'Este navegador no tiene una copia anterior de su compromiso.',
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
    'What came before move {seq} cannot be checked: it is from a saved game, which has no seed.',
    'Lo anterior a la jugada {seq} no se puede comprobar: viene de una partida guardada, '
    + 'que no trae su semilla.',
  ],
};
