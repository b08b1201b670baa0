// What is said to a contest's organiser.

/** @type {Record<string, [string, string]>} */
export default {
  'contest.new': ['Organise a contest', 'Organizar un campeonato'],
  'contest.name': ['Its name', 'Su nombre'],
  'contest.name.bad': ['Give the contest a name.', 'Ponle nombre al campeonato.'],
  'contest.create': ['Create', 'Crear'],
  'term.play': ['Where it is played', 'Dónde se juega'],
  'play.online': ['Online', 'En línea'],
  'play.tables': ['At real tables', 'Presencial'],
  'term.format': ['Format', 'Formato'],
  'format.round-robin.is': [
    'Everybody meets everybody: 8 entrants play 7 rounds.',
    'Cada cual se enfrenta a todos los demás: con 8 participantes son 7 rondas.',
  ],
  'format.swiss.is': [
    'Everybody plays a few rounds, against others with like points. You can change how many later.',
    'Todos juegan unas pocas rondas, contra rivales con puntos parecidos. Podrás cambiar cuántas.',
  ],
  'format.knockout.is': [
    'Whoever loses is out. The first to be entered are the top seeds.',
    'Quien pierde queda fuera. Los primeros inscritos son los cabezas de serie.',
  ],
  'term.rounds': ['Rounds', 'Rondas'],
  'term.sides': ['Players at a table', 'Jugadores por mesa'],
  'term.order': ['First tie-break', 'Primer desempate'],
  'term.games': ['Games in each pairing', 'Partidas por encuentro'],
  'term.at_once': ['Of those, at once (for bots)', 'De ellas, a la vez (para bots)'],
  'term.turn_seconds': ['Time for each action', 'Tiempo por jugada'],
  'term.advance': ['The next round starts', 'La siguiente ronda empieza'],
  'advance.manual': ['When I say', 'Cuando yo diga'],
  'advance.auto': ['By itself', 'Sola'],
  'term.rated': ['Rated games', 'Partidas puntuables'],
  'term.late_entry': ['Take late entries', 'Admitir a quien llegue tarde'],
  'term.private': ['Private: only with the link', 'Privado: solo con el enlace'],
  'term.isOpen': ['Anyone may enter', 'Abierto a cualquiera'],

  organiser: ['You are the organiser', 'Lo organizas tú'],
  'contest.inviting': ['Entries', 'Inscripciones'],
  'contest.link': ['Send this link to the entrants', 'Envía este enlace a quienes van a jugar'],
  'contest.follow': ['Others can follow it at this link', 'Con este enlace pueden seguirlo otros'],
  'cpu.entrant': ['A CPU as an entrant', 'Una CPU como participante'],
  'cpu.add': ['Add', 'Añadir'],
  'contest.lacks': [
    '{n} more must enter before it can start.',
    '{n|Falta|Faltan} {n} {n|inscripción|inscripciones} para poder empezar.',
  ],
  'rounds.over': [
    'It is set to {of} rounds, but {entrants} entrants can play only {n} without meeting twice. '
    + 'Add more entrants, or play fewer rounds.',
    'Tiene {of} rondas, pero {entrants} participantes solo pueden jugar {n} sin repetir rival. '
    + 'Inscribe a más, o juega menos rondas.',
  ],
  'rounds.cut': ['Start, with {n} {n|round|rounds}', 'Empezar con {n} {n|ronda|rondas}'],
  'rounds.many': [
    'That is more rounds than these entrants can play. Choose fewer.',
    'Son más rondas de las que pueden jugar estos participantes. Elige menos.',
  ],
  'round.start': ['Start round {n}', 'Empezar la ronda {n}'],
  'round.busy': ['This round is still being played.', 'Esta ronda aún se está jugando.'],
  'contest.over': ['The contest is over.', 'El campeonato ha terminado.'],
  'results.due': [
    '{n} {n|table has|tables have} no result yet.',
    'Falta el resultado de {n} {n|mesa|mesas}.',
  ],

  enrol: ['Add names', 'Añadir nombres'],
  'enrol.late': ['Add a late entry', 'Inscribir a quien llega tarde'],
  'enrol.paste': [
    'Type or paste the list, with one player or pair on each line',
    'Escribe o pega la lista, con una persona o pareja en cada línea',
  ],
  'enrol.count': [
    '{n} to enter. Only what is ticked goes in.',
    '{n} por inscribir. Solo entra lo marcado.',
  ],
  'enrol.repeats': [
    'Left out, as repeated or already entered: {names}.',
    'Se omiten, por repetirse o estar ya en la lista: {names}.',
  ],
  'enrol.send': ['Enter them', 'Inscribir'],
  'enrol.none': ['There is no new name to enter.', 'No hay ningún nombre nuevo que inscribir.'],
  'enrol.taken': [
    '“{name}” is too like a name that is already in. Change it, or untick it.',
    '«{name}» se parece demasiado a un nombre ya inscrito. Cámbialo o desmárcalo.',
  ],
  'enrol.bad': [
    '“{name}” cannot be entered: a name has 1 to 80 letters. Change it, or untick it.',
    'No se puede inscribir «{name}»: un nombre tiene de 1 a 80 letras. Cámbialo o desmárcalo.',
  ],

  'result.enter': ['Result', 'Anotar'],
  'result.correct': ['Correct', 'Corregir'],
  'result.score': ['Score', 'Tantos'],
  'result.won': ['Won', 'Gana'],
  'result.drew': ['Drew', 'Empata'],
  'result.lost': ['Lost', 'Pierde'],
  'result.absent': ['Absent', 'Ausente'],
  'result.scores': [
    'Give each of them a score, in figures.',
    'Anota los tantos de cada uno, en cifras.',
  ],
  'result.places': ['Say how each of them finished.', 'Indica cómo ha quedado cada uno.'],
  'result.level': [
    'In a knockout the result must say who goes on. Play it off, and enter that.',
    'En una eliminatoria el resultado debe decidir quién pasa. Que desempaten, y anótalo.',
  ],
  'result.often': [
    'This table’s result has been changed too often.',
    'El resultado de esta mesa se ha cambiado demasiadas veces.',
  ],
  'result.overrules': [
    'This overrules what is played online at this table. No rating changes.',
    'Esto prevalece sobre lo jugado en línea en esta mesa. No cambia ninguna puntuación.',
  ],
  'organise.save': ['Save', 'Guardar'],

  manage: ['Changes', 'Cambios'],
  'withdraw.other': ['Withdraw somebody', 'Dar de baja a alguien'],
  'withdraw.whom': [
    'Whom do you want to withdraw? To mend a name, withdraw it and enter it again.',
    '¿A quién quieres dar de baja? Para corregir un nombre, dalo de baja e inscríbelo de nuevo.',
  ],
  return: ['Bring somebody back', 'Readmitir a alguien'],
  'return.whom': [
    'Who comes back, from the next round?',
    '¿Quién vuelve, a partir de la próxima ronda?',
  ],
  'terms.change': ['Name and settings', 'Nombre y ajustes'],
  'contest.delete': ['Delete the contest', 'Borrar el campeonato'],
  'contest.delete.sure': [
    'Delete this contest and its entries? There is no way back.',
    '¿Borrar este campeonato y sus inscripciones? No hay vuelta atrás.',
  ],
  'contest.stop': ['End it now', 'Terminarlo ya'],
  'contest.stop.sure': [
    'End the contest with the standings as they are? No more rounds can be played.',
    '¿Terminar el campeonato con la clasificación actual? No se podrán jugar más rondas.',
  ],

  final: ['Start a final', 'Jugar una fase final'],
  'final.name': ['Final: {name}', 'Final: {name}'],
  'final.top': ['How many go through', 'Cuántos se clasifican'],
  'final.tie': [
    '{names} are level, and not all of them go through. Take more or fewer, or swap entrants '
    + 'before the final starts.',
    '{names} están empatados, y no pasan todos. Elige más o menos, o cambia a los participantes '
    + 'antes de empezar la final.',
  ],
  'final.create': ['Create the final', 'Crear la final'],
};
