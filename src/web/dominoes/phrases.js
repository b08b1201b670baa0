// What is said of dominoes.

/** @type {[string, string]} */
const END_BY_HOUSE_RULE = [
  'Whoever plays their last tile wins the round. If nobody can play, it is blocked, and this '
  + 'table’s rule, below, says who wins.',
  'Gana la ronda quien pone su última ficha. Si nadie puede poner, se cierra, y gana quien diga '
  + 'la regla de esta mesa, más abajo.',
];

/** @type {Record<string, [string, string]>} */
export default {
  snake: ['On the table: {tiles}', 'En la mesa: {tiles}'],
  'snake.empty': ['The table is empty.', 'La mesa está vacía.'],
  tiles: ['{n} {n|tile|tiles}', '{n} {n|ficha|fichas}'],
  points: ['{n} {n|point|points}', '{n} {n|punto|puntos}'],
  score: ['score {n}', 'lleva {n}'],
  suit: ['a {n}', 'un {n}'],
  'suit.8': ['an 8', 'un 8'],
  'drawn-tile': ['new', 'nueva'],
  stock: ['Stock: {n}', 'Pozo: {n}'],
  sheet: ['Score sheet', 'Tanteo'],
  round: ['Round', 'Ronda'],
  'round.in-play': ['{n} (in play)', '{n} (en juego)'],
  total: ['Total', 'Total'],
  'end.head': ['at end A', 'en el extremo A'],
  'end.tail': ['at end B', 'en el extremo B'],
  'action.pass': ['Pass', 'Pasar'],
  'action.draw': ['Draw a tile', 'Robar ficha'],
  'action.deal': ['Deal the next round', 'Repartir otra ronda'],
  'event.played': ['{name} plays {tile}.', '{name} pone el {tile}.'],
  'event.played.you': ['You play {tile}.', 'Pones el {tile}.'],
  'event.passed': ['{name} passes.', '{name} pasa.'],
  'event.passed.you': ['You pass.', 'Pasas.'],
  'event.drew': ['{name} draws a tile.', '{name} roba una ficha.'],
  'event.drew.you': ['You draw {tile}.', 'Robas el {tile}.'],
  'event.dealt': ['{name} deals.', '{name} reparte.'],
  'event.dealt.you': ['You deal.', 'Repartes.'],
  'earned.capicua': ['Capicúa!', '¡Capicúa!'],
  'earned.pass': ['Pass bonus!', '¡Premio por pase!'],
  earned: ['{name} earns {n} for the pair.', '{name} gana {n} para su pareja.'],
  'earned.you': ['You earn {n} for your pair.', 'Ganas {n} para tu pareja.'],
  'bonus.capicua': ['Capicúa', 'Capicúa'],
  'bonus.pass': ['Pass bonus', 'Premio por pase'],
  'bonus.any': ['Bonuses', 'Premios'],
  'by.domino': ['Domino!', '¡Dominó!'],
  'by.block': ['Blocked!', '¡Cerrado!'],
  'round.won': ['{names} {n|scores|score} {points}.', '{names} se {n|anota|anotan} {points}.'],
  'round.won.you': ['You score {points}, with {names}.', 'Te anotas {points}, con {names}.'],
  'round.won.alone': ['You score {points}.', 'Te anotas {points}.'],
  'round.tied': ['A tie: nobody scores.', 'Empate: nadie puntúa.'],
  'round.tied.bonuses': ['A tie: only bonuses count.', 'Empate: solo cuentan los premios.'],
  'pips-left': ['Pips left: {hands}.', 'Tantos en mano: {hands}.'],

  'tally.player': ['Player', 'Jugador'],
  'tally.hand': ['Tiles left', 'Fichas'],
  'tally.pips': ['Pips', 'Tantos'],
  'tally.pair': ['Pair', 'Pareja'],
  'tally.score': ['Score', 'Lleva'],
  'block.side': [
    'Nobody can play, so the fewest pips win.',
    'Nadie puede poner: gana quien tiene menos tantos.',
  ],
  'block.player': [
    'Nobody can play, so the lightest hand, with {n}, wins for its pair.',
    'Nadie puede poner: gana la pareja de la mano más baja, con {n}.',
  ],
  'block.player.tied': [
    'Nobody can play, and both pairs have a lightest hand, with {n}.',
    'Nadie puede poner, y las dos parejas tienen la mano más baja, con {n}.',
  ],
  'block.closer': [
    '{name} closed with {n} against the {others} of {rival}, who is next: the lighter wins.',
    'Cerró {name} con {n}, contra {others} de {rival}, que le sigue: gana quien tiene menos.',
  ],
  'block.closer.tied': [
    '{name} closed with {n}, as many as {rival}, who is next: the closer wins a tie.',
    'Cerró {name} con {n}, igual que {rival}, que le sigue: el empate es de quien cierra.',
  ],
  'sum.losers': [
    'The score is the losers’ pips: {sum}.',
    'Se anotan los tantos de los rivales: {sum}.',
  ],
  'sum.all': ['The score is everybody’s pips: {sum}.', 'Se anotan los tantos de todos: {sum}.'],
  'sum.difference': [
    'The score is the losers’ pips less the winner’s: {sum}.',
    'Se anotan los tantos de los rivales menos los propios: {sum}.',
  ],

  'prompt.play': ['Play a tile with {suits}.', 'Pon una ficha que tenga {suits}.'],
  'prompt.draw': [
    'No tile of yours has {suits}, so you must draw.',
    'Ninguna ficha tuya tiene {suits}, así que tienes que robar.',
  ],
  'prompt.pass': [
    'No tile of yours has {suits}, so you must pass.',
    'Ninguna ficha tuya tiene {suits}, así que tienes que pasar.',
  ],
  'prompt.no-stock': [
    'No tile of yours has {suits} and the stock is empty, so you must pass.',
    'Ninguna ficha tuya tiene {suits} y el pozo está vacío, así que tienes que pasar.',
  ],
  'prompt.open': ['Open the round with any tile.', 'Abre la ronda con la ficha que quieras.'],
  'prompt.lead': [
    'Open with {tile}: the highest double starts.',
    'Sal con el {tile}: empieza el doble más alto.',
  ],
  'prompt.lead.heaviest': [
    'Open with {tile}: with no double dealt, the heaviest tile starts.',
    'Sal con el {tile}: si nadie tiene dobles, empieza la ficha más alta.',
  ],
  'prompt.deal': ['Deal when you are ready.', 'Reparte cuando quieras.'],
  'which-end': [
    '{tile} fits both ends. Which end, A or B?',
    'El {tile} encaja en los dos extremos. ¿En cuál, A o B?',
  ],
  'no-match': [
    '{tile} does not fit: a tile needs {suits}.',
    'El {tile} no encaja: hace falta {suits}.',
  ],

  'rule.not-in-hand': ['That tile is not in your hand.', 'No tienes esa ficha.'],
  'rule.no-match': ['That tile fits neither end.', 'Esa ficha no encaja en ningún extremo.'],
  'rule.wrong-end': ['That tile does not fit that end.', 'Esa ficha no encaja en ese extremo.'],
  'rule.must-lead': ['Another tile must open the round.', 'Hay que salir con otra ficha.'],
  'rule.must-play': [
    'You have a tile that fits, so you must play.',
    'Tienes una ficha que encaja, así que tienes que poner.',
  ],
  'rule.must-draw': ['You must draw while there is a stock.', 'Hay que robar mientras quede pozo.'],
  'rule.must-pass': [
    'The stock is empty, so you must pass.',
    'El pozo está vacío, así que tienes que pasar.',
  ],
  'rule.must-deal': ['The round is over.', 'La ronda ha terminado.'],

  'how.dominoes.aim': [
    'Get rid of your tiles before the others do. The pips are the dots on them, and those '
    + 'left in hand become the winner’s points.',
    'Quédate sin fichas antes que los demás. Los tantos son los puntitos de las fichas, y los'
    + ' que quedan en la mano se los anota quien gana.',
  ],
  'how.dominoes.play': [
    'On your turn, add one tile to either end of the line. The halves that touch must be '
    + 'equal.',
    'En tu turno, pon una ficha en un extremo de la cadena. Las mitades que se tocan tienen '
    + 'que ser iguales.',
  ],
  'how.dominoes.pass': [
    'If a tile fits, you must play. You pass only when none does.',
    'Si tienes una ficha que encaja, tienes que poner. Solo se pasa cuando no encaja ninguna.',
  ],
  'how.dominoes.end': [
    'Whoever plays their last tile wins the round. If nobody can play, it is blocked, and the'
    + ' fewest pips win; a tie scores nothing.',
    'Gana la ronda quien pone su última ficha. Si nadie puede poner, se cierra, y gana quien '
    + 'tiene menos tantos; si hay empate, nadie puntúa.',
  ],
  'blocked=player:how.dominoes.end': END_BY_HOUSE_RULE,
  'blocked=closer:how.dominoes.end': END_BY_HOUSE_RULE,
  'house.target': [
    'The game ends when a score reaches {n}.',
    'La partida acaba cuando alguien llega a {n} puntos.',
  ],
  'house.rounds': [
    'The highest score after {n} {n|round|rounds} wins.',
    'Gana quien lleve más puntos tras {n} {n|ronda|rondas}.',
  ],
  'house.variant.open': [
    'Each player has 14 tiles, face up, and 6-6 opens. Going out scores the other hand; '
    + 'winning a block scores both hands.',
    'Cada cual tiene 14 fichas, a la vista, y sale el 6-6. Quien acaba se anota la otra '
    + 'mano; quien gana un cierre, las dos.',
  ],
  'house.variant.partners': [
    'Your partner sits opposite, and you win and score together. Hands are hidden, even from '
    + 'partners. The highest double opens the first round.',
    'Tu pareja se sienta enfrente, y con ella ganas y puntúas. Nadie ve las fichas de otro, '
    + 'ni de su pareja. En la primera ronda sale el doble más alto.',
  ],
  'house.variant.block': [
    'Hands are hidden, and spare tiles stay out of play. The highest double opens, or else '
    + 'the heaviest tile. The winner scores the other hands, minus their own.',
    'Las fichas van tapadas, y las que sobran no se usan. Sale el doble más alto o, si no '
    + 'hay, la ficha más alta. Quien gana se anota las demás manos, menos la suya.',
  ],
  'house.variant.draw': [
    'Hands are hidden. If nothing fits, draw from the stock until a tile does, and pass only '
    + 'when it is empty. The highest double opens, or else the heaviest tile. The winner scores'
    + ' the other hands, minus their own.',
    'Las fichas van tapadas. Si no encaja ninguna, roba del pozo hasta que encaje una, y '
    + 'pasa solo si está vacío. Sale el doble más alto o, si no hay, la ficha más alta. Quien '
    + 'gana se anota las demás manos, menos la suya.',
  ],
  'house.scoring.losers': [
    'The winning pair scores the other pair’s pips.',
    'La pareja que gana se anota los tantos de la otra.',
  ],
  'house.scoring.all': [
    'The winning pair scores the pips of all four hands.',
    'La pareja que gana se anota los tantos de las cuatro manos.',
  ],
  'house.tiles': ['Each player is dealt {n} tiles.', 'Se reparten {n} fichas a cada uno.'],
  'house.set.6': ['There are 28 tiles, up to 6-6.', 'Hay 28 fichas, hasta el 6-6.'],
  'house.set.9': [
    'There are 55 tiles, up to 9-9. Each player is dealt 10, and 15 stay unseen and out of play.',
    'Hay 55 fichas, hasta el 9-9. Se reparten 10 a cada uno, y 15 quedan tapadas y no se usan.',
  ],
  'house.lead.rotation': [
    'Each seat opens a later round in turn, with any tile.',
    'En las demás rondas se sale por turno, con cualquier ficha.',
  ],
  'house.lead.winner': [
    'Whoever went out opens the next round, with any tile. After a block, the lighter hand of the '
    + 'winning pair does; after a tie, the same player as before.',
    'Quien acaba sale en la ronda siguiente, con cualquier ficha. Tras un cierre sale la mano más '
    + 'baja de la pareja ganadora; tras un empate, quien salió antes.',
  ],
  'house.blocked.pair': [
    'A block is won by the pair with fewer pips.',
    'El cierre lo gana la pareja con menos tantos.',
  ],
  'house.blocked.player': [
    'A block is won by the pair with the lightest single hand, and by nobody if both have one.',
    'El cierre lo gana la pareja de quien tiene menos tantos, y nadie si empatan dos rivales.',
  ],
  'house.blocked.closer': [
    'In a block, whoever laid the last tile is compared with the next player. The lighter hand '
    + 'wins for its pair, and a tie goes to the one who closed.',
    'En un cierre se compara a quien puso la última ficha con el jugador siguiente. Gana la pareja '
    + 'de quien tiene menos tantos, y el empate es de quien cerró.',
  ],
  'house.capicua.0': ['A capicúa earns no bonus.', 'La capicúa no tiene premio.'],
  'house.capicua': [
    'Capicúa: going out with a tile that fits both ends, when they differ, earns {n} more.',
    'Capicúa: acabar con una ficha que encaja en los dos extremos, si son distintos, da {n} más.',
  ],
  'house.pass_bonus.0': ['Making others pass earns no bonus.', 'Hacer pasar no tiene premio.'],
  'house.pass_bonus': [
    'Pass bonus: your pair earns {n} when you play after the other three have passed, or lay a '
    + 'round’s second tile after one pass. It is scored when the round ends, whoever wins.',
    'Premio por pase: tu pareja gana {n} si pones después de que pasen los otros tres, o si pones '
    + 'la segunda ficha de la ronda tras un solo pase. Se anota al acabar la ronda, gane quien '
    + 'gane.',
  ],
  'screen.dominoes': [
    'Your hand is at the bottom, and the tiles that fit are raised. Tap one to play it. If it'
    + ' fits both ends, then choose A or B.',
    'Tus fichas están abajo, y las que encajan, levantadas. Toca una para ponerla. Si encaja '
    + 'en los dos extremos, elige después A o B.',
  ],
};
