// What is said at any table. A key that ends in ".you" is the form for the reader's own seat.

/** @type {Record<string, [string, string]>} */
export default {
  player: ['Player {n}', 'Jugador {n}'],
  you: ['you', 'tú'],
  partner: ['partner', 'tu pareja'],
  vacant: ['not here yet', 'aún no ha llegado'],
  kept: ['kept for you', 'reservado para ti'],
  'same-holder': ['same person or screen as {name}', 'misma persona o pantalla que {name}'],
  pairs: ['1 and 3 play against 2 and 4.', 'El 1 y el 3 juegan contra el 2 y el 4.'],
  'has-resigned': ['resigned', 'ha abandonado'],
  'has-resigned.you': ['resigned', 'has abandonado'],
  'stand-in': ['CPU ({name})', 'CPU ({name})'],

  'waiting.anyone': ['Looking for players…', 'Buscando jugadores…'],
  'waiting.answer': ['Waiting for an answer', 'Esperando respuesta'],
  'waiting.rematch': ['You have asked for a rematch', 'Has pedido la revancha'],
  'waiting.stay': [
    'Stay on this page to keep your seat.',
    'No salgas de esta página si quieres conservar tu asiento.',
  ],
  invite: ['Send this link to the others', 'Envía este enlace a los demás'],
  expires: [
    'The table closes at {time} if it is not full.',
    'Hora límite para llenar la mesa: {time}.',
  ],
  'cpu.seat': ['Seat a CPU', 'Poner CPU'],
  'cpu.which': ['Who takes seat {n}?', '¿Quién ocupa el asiento {n}?'],
  remove: ['Remove', 'Echar'],
  'remove.sure': [
    'Remove {name} from this table, for good?',
    '¿Echar a {name} de esta mesa, para siempre?',
  ],
  'remove.no': ['Let them stay', 'Que se quede'],
  'table.cancel': ['Cancel the table', 'Cancelar la mesa'],
  'table.leave': ['Leave the table', 'Dejar la mesa'],
  'table.gone': ['This table has closed.', 'Esta mesa se ha cerrado.'],
  'table.declined': ['The game has been declined.', 'Han rechazado la partida.'],
  'table.declined.by': ['{name} has declined.', '{name} ha rechazado la partida.'],
  'table.removed': [
    'The host has taken you off this table.',
    'Quien puso la mesa te ha quitado el asiento.',
  ],

  begins: ['The game begins.', 'Empieza la partida.'],
  begun: ['The game has begun', 'La partida ha empezado'],
  turn: ['{name} to play', 'Le toca a {name}'],
  'turn.you': ['Your turn', 'Te toca'],
  'round.over': ['End of the round', 'Fin de la ronda'],
  won: ['{names} {n|wins|win}!', '¡{n|Gana|Ganan} {names}!'],
  'won.you': ['You win, with {names}!', '¡Has ganado, con {names}!'],
  'won.alone': ['You win!', '¡Has ganado!'],
  drawn: ['The game is a draw.', 'La partida acaba en empate.'],
  'drawn.tied': ['The highest score is shared.', 'Hay empate en la puntuación más alta.'],
  'drawn.resigned': [
    'The seat that came first had resigned, so nobody wins.',
    'Quien quedó primero había abandonado, así que no gana nadie.',
  ],
  'drawn.length': [
    'It has reached the most moves that a game may have.',
    'Ha llegado al máximo de jugadas de una partida.',
  ],
  resigned: ['{name} resigns.', '{name} abandona.'],
  'resigned.you': ['You resigned.', 'Has abandonado.'],
  'resigned.replaced': [
    '{name} resigns; a CPU plays on.',
    '{name} abandona; sigue una CPU en su lugar.',
  ],
  'resigned.replaced.you': [
    'You resigned; a CPU plays on.',
    'Has abandonado; sigue una CPU en tu lugar.',
  ],
  'resigned.played-on': [
    'You resigned; a CPU played on.',
    'Abandonaste; siguió una CPU en tu lugar.',
  ],
  'by-clock': ['Time ran out.', 'Se acabó el tiempo.'],
  'by-clock.last': ['Time ran out once too often.', 'Se acabó el tiempo demasiadas veces.'],
  'timed-out': [
    'Time ran out, so a CPU played for {name}.',
    'Se acabó el tiempo, y una CPU jugó por {name}.',
  ],
  'timed-out.you': [
    'Your time ran out, so a CPU played for you.',
    'Se te acabó el tiempo, y una CPU jugó por ti.',
  ],
  'timed-out.last': [
    'Once more, and the game is forfeited.',
    'Una vez más, y se pierde la partida.',
  ],
  hurry: [
    'The next round has begun, and your clock is running.',
    'Ya ha empezado otra ronda, y corre tu tiempo.',
  ],
  'go-on': ['Continue', 'Continuar'],
  'hand-over': [
    'Hand the screen to {name}, and look away.',
    'Pásale la pantalla a {name}, y no mires.',
  ],
  uncover: ['Show my tiles', 'Ver mis fichas'],
  'will-send': [
    'Your move will be sent once you are back online.',
    'Tu jugada se enviará cuando vuelva la conexión.',
  ],
  skipped: [
    'The opening had no choices, so it has been played. Replay shows it.',
    'El principio no tenía elección y ya se ha jugado. Está en Repetición.',
  ],
  restored: [
    'The server has gone back to an earlier move.',
    'El servidor ha vuelto a una jugada anterior.',
  ],

  choices: ['Your choices', 'Tus opciones'],
  log: ['Latest moves', 'Últimas jugadas'],
  hint: ['Hint', 'Pista'],
  'hint.best': ['The expert’s choice: {action}.', 'La CPU experta elegiría: {action}.'],
  sound: ['Sound', 'Sonido'],
  resign: ['Resign', 'Abandonar'],
  'resign.sure': ['Resign as {name}?', '¿Abandonar como {name}?'],
  'resign.no': ['Keep playing', 'Seguir jugando'],
  again: ['Play again', 'Jugar otra'],
  'rematch.offered': [
    'A rematch is waiting for you: choose Play again.',
    'Te piden la revancha: elige Jugar otra.',
  ],
  pace: ['Pace', 'Ritmo'],
  'pace.slow': ['Slow', 'Lento'],
  'pace.normal': ['Normal', 'Normal'],
  'pace.fast': ['Fast', 'Rápido'],
  'pace.instant': ['Instant', 'Al instante'],

  guide: ['How to play', 'Cómo se juega'],
  'guide.house': ['At this table', 'En esta mesa'],
  'guide.screen': ['On this screen', 'En esta pantalla'],
  'house.clock': [
    'You have {time} for each action. After that, a CPU takes it for you.',
    'Tienes {time} para cada jugada. Después, la hace una CPU por ti.',
  ],
  'house.timeouts': [
    'Whoever runs out of time {n} {n|time|times running} resigns.',
    'Quien agota su tiempo {n} {n|vez|veces seguidas} abandona.',
  ],
};
