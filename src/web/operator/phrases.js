// What the operator's page says.

/** @type {Record<string, [string, string]>} */
export default {
  operator: ['Operator', 'Administración'],
  'operator.token': ['The operator’s token', 'Token de administración'],
  'operator.token.what': [
    'It is the server’s --operator-token. Only this tab keeps it.',
    'Es el --operator-token del servidor. Solo lo guarda esta pestaña.',
  ],
  'operator.enter': ['Open', 'Abrir'],
  'operator.leave': ['Forget the token', 'Olvidar el token'],
  'operator.find': ['Find', 'Buscar'],
  'operator.none': ['Nothing found.', 'No hay resultados.'],
  'operator.players': ['Players', 'Jugadores'],
  'operator.players.by': ['A player’s name, id or link', 'Nombre, id o enlace de un jugador'],
  'operator.games': ['Games', 'Partidas'],
  'operator.games.by': ['A game’s id or link', 'Id o enlace de una partida'],
  'operator.contests': ['Contests', 'Campeonatos'],
  'operator.contests.by': ['A contest’s id or link', 'Id o enlace de un campeonato'],

  'operator.register': ['Register somebody', 'Registrar a alguien'],
  'operator.register.go': ['Register', 'Registrar'],
  'operator.registered': [
    '{name} is registered. Give them the link, and this recovery key, which is shown only now:',
    'Ya has registrado a {name}. Dale el enlace y esta clave de recuperación, que solo se muestra '
    + 'ahora:',
  ],
  'operator.name': ['Name', 'Nombre'],
  'operator.readmit': ['Make a sign-in link', 'Crear un enlace de acceso'],
  'operator.reset': ['Reset their access', 'Restablecer su acceso'],
  'operator.reset.sure': [
    'Sign {name} out of every device, and cancel their recovery key? You get a sign-in link '
    + 'for them, and they can then make a new key.',
    '¿Cerrar todas las sesiones de {name} y anular su clave de recuperación? Tendrás un enlace de '
    + 'acceso que darle, y después podrá crear otra clave.',
  ],
  ban: ['Ban', 'Expulsar'],
  unban: ['Lift the ban', 'Readmitir'],
  banned: ['Banned', 'Sin acceso'],
  'ban.sure': [
    'Ban {name}? They resign the games that they are playing.',
    '¿Expulsar a {name}? Abandona las partidas que esté jugando.',
  ],
  'operator.erase.sure': [
    'Erase the account of {name}? This cannot be undone.',
    '¿Borrar la cuenta de {name}? No se puede deshacer.',
  ],
  'operator.delete': ['Delete the game', 'Eliminar la partida'],
  'operator.delete.sure': [
    'Delete the game of {names}? This cannot be undone.',
    '¿Eliminar la partida de {names}? No se puede deshacer.',
  ],
  'operator.round.sure': [
    'Start round {n}? Its clocks run from now.',
    '¿Empezar la ronda {n}? Sus relojes corren desde ahora.',
  ],
};
