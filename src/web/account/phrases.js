// What is said of names, keys, devices and signing in.

/** @type {Record<string, [string, string]>} */
export default {
  account: ['My account', 'Mi cuenta'],
  'playing-as': ['You are {name}', 'Eres {name}'],
  'own-page': ['My page', 'Mi página'],
  'name.choose': ['Choose a name', 'Elegir un nombre'],
  'name.why': [
    'Others can then find you and challenge you. You keep your games, '
    + 'and the public ones appear on your page.',
    'Así podrán encontrarte y retarte. Conservas tus partidas, '
    + 'y las públicas aparecen en tu página.',
  ],
  'name.take': ['Take this name', 'Quedarme este nombre'],
  'name.bad': ['A name has 2 to 24 characters.', 'Un nombre tiene de 2 a 24 caracteres.'],
  rename: ['Rename', 'Cambiar'],
  renamed: [
    'The new name now shows everywhere, in past games too.',
    'El nuevo nombre ya aparece en todas partes, también en partidas pasadas.',
  ],
  'rename.often': [
    'A name can be changed three times a day. Try again tomorrow.',
    'El nombre se puede cambiar tres veces al día. Prueba mañana.',
  ],

  key: ['Recovery key', 'Clave de recuperación'],
  'key.yours': ['Your recovery key', 'Tu clave de recuperación'],
  'key.save': [
    'It signs you in if this browser forgets you. Keep it in your password manager or on paper: '
    + 'it is shown only now, and whoever has it can play as you.',
    'Sirve para entrar si este navegador te olvida. Guárdala en tu gestor de contraseñas o en '
    + 'papel: solo se muestra ahora, y quien la tenga puede jugar por ti.',
  ],
  'key.username': ['Name, for your password manager', 'Nombre, para tu gestor de contraseñas'],
  'key.copy': ['Copy the key', 'Copiar la clave'],
  'key.copied': ['Copied', 'Copiada'],
  'key.saved': ['Save and continue', 'Guardar y continuar'],
  'key.unsaved': ['You have not saved your key yet.', 'Aún no has guardado tu clave.'],
  'key.show': ['Show my key', 'Ver mi clave'],
  'key.none': [
    'You have none yet. A browser may forget you, and a key signs you in again on any device.',
    'Aún no tienes. Un navegador puede olvidarte, y con una clave vuelves a entrar en cualquier '
    + 'dispositivo.',
  ],
  'key.make': ['Make a recovery key', 'Crear una clave de recuperación'],
  'key.have': [
    'You have one. It signs you in on any device.',
    'Ya tienes una. Con ella entras en cualquier dispositivo.',
  ],
  'key.replace': ['Replace it', 'Sustituirla'],
  'key.present': ['Your present key', 'Tu clave actual'],
  'key.renew': ['Make a new key', 'Crear una clave nueva'],

  devices: ['Devices', 'Dispositivos'],
  'device.unnamed': ['Unnamed device', 'Dispositivo sin nombre'],
  'device.this': ['This one', 'Este'],
  'device.add': ['Add a device', 'Añadir un dispositivo'],
  'device.sure': [
    'Revoke “{name}”? It is signed out at once.',
    '¿Revocar «{name}»? Su sesión se cierra al instante.',
  ],
  revoke: ['Revoke', 'Revocar'],
  'devices.full': [
    'That account has 20 devices. Revoke one, or sign in with the key and sign the others out.',
    'Esa cuenta tiene 20 dispositivos. Revoca uno, o entra con la clave y cierra los demás.',
  ],
  code: ['Code', 'Código'],
  'code.link': ['Open this link on the new device', 'Abre este enlace en el nuevo dispositivo'],
  'code.type': [
    'Or type this code there, in a browser or in the console:',
    'O escribe allí este código, en un navegador o en la consola:',
  ],
  'code.lasts': ['It works once, until {time}.', 'Sirve una sola vez. Hora límite: {time}.'],
  'code.use': ['Use the code', 'Usar el código'],
  'code.where': [
    'A device that is signed in gives one, under “Add a device”.',
    'Te lo da un dispositivo en el que ya hayas entrado, en «Añadir un dispositivo».',
  ],
  'code.wrong': [
    'That code is wrong, used or out of date. Get a new one.',
    'Ese código es incorrecto, ya se ha usado o ha caducado. Pide otro.',
  ],

  blocks: ['Blocked players', 'Jugadores bloqueados'],
  'blocks.none': [
    'Nobody. You can block a player from their page, or from their challenge.',
    'Nadie. Puedes bloquear a alguien desde su página, o desde su reto.',
  ],
  'blocks.what': [
    'They cannot challenge you, and are never paired with you.',
    'No pueden retarte, y nunca te tocarán de rival.',
  ],
  block: ['Block', 'Bloquear'],
  unblock: ['Unblock', 'Desbloquear'],
  blocked: ['You have blocked this player.', 'Has bloqueado a este jugador.'],

  'sign-in': ['Sign in', 'Entrar'],
  'sign-in.instead': ['Have an account already? Sign in', '¿Ya tienes cuenta? Entra'],
  'sign-in.key': ['With your key', 'Con tu clave'],
  'sign-in.code': ['With a code', 'Con un código'],
  'sign-in.others': ['Sign out my other devices', 'Cerrar sesión en mis otros dispositivos'],
  'sign-in.as': ['Sign in as {name}?', '¿Entrar como {name}?'],
  'sign-in.here': ['Sign in on this device?', '¿Entrar en este dispositivo?'],
  'sign-in.bad': ['That sign-in link is not valid.', 'Ese enlace de acceso no es válido.'],
  'sign-in.often': ['Too many tries. Wait a minute.', 'Demasiados intentos. Espera un minuto.'],
  'sign-out': ['Sign out', 'Cerrar sesión'],
  leaving: ['This signs {name} out here.', 'Así sale {name} de este dispositivo.'],
  'leaving.unnamed': [
    'The games and contests that you have here without a name will no longer be yours.',
    'Las partidas y los campeonatos que tienes aquí sin nombre dejarán de ser tuyos.',
  ],
  'back.key': [
    'To come back you need the recovery key, or another device that is signed in.',
    'Para volver hace falta la clave de recuperación, u otro dispositivo con la sesión abierta.',
  ],
  'back.link': [
    'There is no recovery key, so without a saved sign-in link or another device the account is '
    + 'lost for good.',
    'No hay clave de recuperación: sin un enlace de acceso guardado u otro dispositivo, la cuenta '
    + 'se pierde para siempre.',
  ],
  'back.device': [
    'There is no recovery key, so only another device that is signed in can bring you back.',
    'No hay clave de recuperación: solo podrás volver desde otro dispositivo con sesión abierta.',
  ],
  'back.none': [
    'There is no way back, unless you first make a recovery key in “My account”.',
    'No hay vuelta atrás, salvo que antes crees una clave de recuperación en «Mi cuenta».',
  ],

  erase: ['Erase', 'Borrar'],
  'erase.own': ['Erase my account', 'Borrar mi cuenta'],
  'erase.what': [
    'You resign your games, leave your contests and are signed out everywhere. Your name is '
    + 'removed, from past games too.',
    'Abandonas tus partidas y tus campeonatos, y se cierran todas tus sesiones. Tu nombre '
    + 'desaparece, también de las partidas pasadas.',
  ],
  'erase.go': ['Erase it for good', 'Borrarla para siempre'],
  'erase.sure': [
    'Erase your account? This cannot be undone.',
    '¿Borrar tu cuenta? No se puede deshacer.',
  ],
  'erase.done': ['Your account has been erased.', 'Tu cuenta se ha borrado.'],

  'gate.token-revoked': [
    'That was done from another device or by the operator, or the account has been erased.',
    'Se ha hecho desde otro dispositivo o desde la administración, o se ha borrado la cuenta.',
  ],
  'gate.banned': [
    'Only the operator of this server can let it back in.',
    'Solo quien administra este servidor puede readmitirla.',
  ],
  'gate.members-only': [
    'Sign in to go on. To become a member, ask its operator for a sign-in link.',
    'Entra para continuar. Para ser miembro, pide un enlace de acceso a quien lo administra.',
  ],
  'gate.afresh': ['Go on without signing in', 'Seguir sin entrar'],
};
