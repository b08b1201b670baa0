// Everything the client says, in English and in Spanish. Each folder keeps its own phrases.
import account from './account/phrases.js';
import compete from './compete/phrases.js';
import dominoes from './dominoes/phrases.js';
import ludo from './ludo/phrases.js';
import operator from './operator/phrases.js';
import organise from './organise/phrases.js';
import pages from './pages/phrases.js';
import rules from './pages/rule-phrases.js';
import parchis from './parchis/phrases.js';
import twoDice from './parchis/two-dice-phrases.js';
import race from './race/phrases.js';
import replay from './replay/phrases.js';
import table from './table/phrases.js';

/** @type {Record<string, [string, string]>} */
export const PHRASES = {
  ...pages,
  ...account,
  ...operator,
  ...rules,
  ...compete,
  ...organise,
  ...replay,
  ...table,
  ...race,
  ...parchis,
  ...twoDice,
  ...ludo,
  ...dominoes,

  language: ['Language', 'Idioma'],
  api: ['API', 'API'],
  loading: ['Loading…', 'Cargando…'],
  offline: ['Reconnecting…', 'Reconectando…'],
  forgetful: [
    'This browser will not store data, so the page cannot remember you. '
    + 'You can play, but reloading or closing it may lose your games.',
    'Este navegador no guarda datos, así que la página no puede recordarte. '
    + 'Puedes jugar, pero si la recargas o la cierras puedes perder tus partidas.',
  ],
  'seal.registered': ['registered name', 'nombre registrado'],
  'seal.cpu': ['computer player', 'juega el ordenador'],
  cancel: ['Cancel', 'Cancelar'],
  close: ['Close', 'Cerrar'],
  lobby: ['Back to the lobby', 'Volver al inicio'],

  // A refusal is worded from its rule, or else from its code. A 503 did reach the server.
  'refused.503': [
    'The server cannot take that now. Try again later.',
    'El servidor no puede atenderlo ahora. Prueba más tarde.',
  ],
  'refused.unavailable': ['The server cannot be reached.', 'No hay conexión con el servidor.'],
  'refused.not-found': [
    'There is no such game, or it is private.',
    'Esa partida no existe o es privada.',
  ],
  'refused.wrong-invite': ['That invite is not valid.', 'Esa invitación no es válida.'],
  'refused.no-open-seat': ['Every seat is taken.', 'No quedan asientos libres.'],
  'refused.name-taken': [
    'That name, or one very like it, is taken.',
    'Ese nombre, o uno muy parecido, ya está en uso.',
  ],
  'refused.token-revoked': [
    'This device has been signed out.',
    'Se ha cerrado la sesión de este dispositivo.',
  ],
  'refused.banned': ['This account is banned.', 'Esta cuenta ha sido expulsada.'],
  'refused.members-only': ['This server is for its members.', 'Este servidor es para miembros.'],
  'refused.operator-only': [
    'That is not the operator’s token.',
    'Ese no es el token de administración.',
  ],
  'refused.wrong-key': ['That recovery key is wrong.', 'Esa clave de recuperación no es correcta.'],
  'refused.blocked': ['You cannot play with that player.', 'No puedes jugar con ese jugador.'],
  'refused.last-token': [
    'The last device cannot be revoked.',
    'El último dispositivo no se puede revocar.',
  ],
  'refused.limit-reached': [
    'An account may have 20 devices, and block 200 players.',
    'Una cuenta puede tener 20 dispositivos y bloquear a 200 jugadores.',
  ],
  'refused.player-required': [
    'Choose a name first, in the lobby.',
    'Antes elige un nombre, en la página de inicio.',
  ],
  'refused.entries-closed': [
    'The contest has started, so its entries are closed.',
    'El campeonato ya ha empezado y la inscripción está cerrada.',
  ],
  'refused.contest-full': [
    'A contest takes 256 entrants, of which four may be CPUs.',
    'Un campeonato admite 256 participantes, y hasta cuatro pueden ser CPU.',
  ],
  'refused.cannot-start': [
    'Too few are left for a round, or that would be more games than this server allows.',
    'Quedan pocos para una ronda, o serían más partidas de las que permite este servidor.',
  ],
  'refused.round-begun': [
    'That would change who went on, and the next round has begun.',
    'Eso cambiaría quién pasó de ronda, y la siguiente ya ha empezado.',
  ],
  'refused.game-over': ['The game is over.', 'La partida ha terminado.'],
  'refused.game-in-progress': [
    'That must wait until the game is over.',
    'Hay que esperar a que acabe la partida.',
  ],
  'refused.waiting-for-players': ['The game has not started.', 'La partida no ha empezado.'],
  'refused.too-many-requests': [
    'Too many new games or connections from your network. Wait a minute.',
    'Demasiadas partidas nuevas o conexiones desde tu red. Espera un minuto.',
  ],
  'refused.no-shows': [
    'You have not shown up for several rated games. For a while, you can play only unrated ones '
    + 'against strangers.',
    'No te has presentado a varias partidas puntuables. Durante un tiempo, con desconocidos solo '
    + 'puedes jugar sin puntuar.',
  ],
  'refused.wrong-origin': [
    'The server does not take requests from a page at this address.',
    'El servidor no acepta peticiones de una página con esta dirección.',
  ],
  'refused.token-required': [
    'You have no seat in this game.',
    'No tienes asiento en esta partida.',
  ],
  'refused.wrong-token': ['That seat is not yours.', 'Ese asiento no es tuyo.'],
  'refused.not-your-turn': ['It is not your turn.', 'No es tu turno.'],
  'refused.stale-state': ['The game has moved on.', 'La partida ya va por otra jugada.'],
  'refused.illegal-action': [
    'The rules do not allow that now.',
    'Las reglas no lo permiten ahora.',
  ],
  'refused.invalid-request': [
    'Something that you chose or typed is not valid.',
    'Algo de lo que has elegido o escrito no es válido.',
  ],
  'refused.too-large': [
    'That is too large for the server.',
    'Es demasiado grande para el servidor.',
  ],
  refused: [
    'That did not work. Reload the page, and try again.',
    'No ha sido posible. Recarga la página y prueba otra vez.',
  ],
};
