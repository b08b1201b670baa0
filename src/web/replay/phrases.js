// What the replay says.

/** @type {Record<string, [string, string]>} */
export default {
  replay: ['Replay', 'Repetición'],
  live: ['Back to the game', 'Volver a la partida'],
  'replay.at': ['Move {seq} of {last}', 'Jugada {seq} de {last}'],
  'replay.first': ['First', 'Primera'],
  'replay.back': ['Back', 'Anterior'],
  'replay.play': ['Play', 'Reproducir'],
  'replay.pause': ['Pause', 'Pausa'],
  'replay.next': ['Next', 'Siguiente'],
  'replay.last': ['Last', 'Última'],
  moves: ['Moves', 'Jugadas'],
  graph: ['Who was winning', 'Quién iba ganando'],
  'graph.points': ['Expected score', 'Puntuación esperada'],
  'graph.win-probability': ['Chance of winning', 'Probabilidad de ganar'],
  'graph.later': [
    'The analysis opens when the game is over.',
    'El análisis se abre al acabar la partida.',
  ],
  costly: ['Costly move', 'Mala jugada'],
  'costly.next': ['Next costly move', 'Siguiente mala jugada'],
  'costly.better': ['Better: {action}.', 'Mejor: {action}.'],
  best: ['best', 'la mejor'],
  played: ['played', 'la jugada'],
  fork: ['Play from here', 'Jugar desde aquí'],
  download: ['Download', 'Descargar'],
};
