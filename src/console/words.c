#include "console/words.h"

#include "base/member.h"
#include "base/memory.h"
#include "console/console.h"

#include <string.h>

static const struct words labels[] = {
    {"parchis", "Parchís", "Parchís"},
    {"dominoes", "Dominoes", "Dominó"},
    {"ludo", "Ludo", "Ludo"},

    {"classic", "Classic", "Clásico"},
    {"modern", "Modern", "Moderno"},
    {"two-dice", "Two dice", "Con dos dados"},
    {"spanish", "Spanish", "Español"},
    {"dominican", "Dominican", "Dominicano"},
    {"cuban", "Cuban", "Cubano"},

    {"random", "Random", "Al azar"},
    {"greedy", "Greedy", "Glotona"},
    {"heaviest", "Heaviest tile", "Ficha más alta"},
    {"doubles", "Doubles", "Dobles"},
    {"sampler", "Sampler", "Tanteadora"},
    {"expert", "Expert", "Experta"},

    {"waiting", "Waiting for players", "Esperando jugadores"},
    {"finished", "Finished", "Terminada"},

    {"open", "Open hands", "Fichas a la vista"},
    {"partners", "Partners", "Por parejas"},
    {"block", "Block", "Sin robar"},
    {"draw", "Draw", "Con robo"},
    {"target", "Score to reach", "Puntos para ganar"},
    {"rounds", "Rounds", "Rondas"},
    {"scoring", "Scoring", "Puntuación"},
    {"losers", "The losers' pips", "Los puntos de los rivales"},
    {"all", "The pips of all hands", "Los puntos de todas las manos"},
    {"variant", "Variant", "Variante"},
    {"tiles", "Tiles for each player", "Fichas por jugador"},
    {"tiles 5", "Five", "Cinco"},
    {"tiles 7", "Seven", "Siete"},
    {"set", "Highest double", "Doble más alto"},
    {"set 6", "Double six", "Doble seis"},
    {"set 9", "Double nine", "Doble nueve"},
    {"lead", "Who opens", "Quién sale"},
    {"rotation", "Each in turn", "Cada uno por turno"},
    {"winner", "Whoever won the last round", "Quien ganó la última ronda"},
    {"blocked", "Who wins a block", "Quién gana el cierre"},
    {"pair", "The lighter pair", "La pareja con menos puntos"},
    {"player", "The lightest hand", "La mano con menos puntos"},
    {"closer", "The lighter of the closer and the next",
     "Quien menos tenga: el que cierra o el siguiente"},
    {"capicua", "Capicúa bonus", "Premio por capicúa"},
    {"pass_bonus", "Pass bonus", "Premio por pase"},

    {"colors", "Colors", "Colores"},
    {"yellow", "Yellow", "Amarillo"},
    {"blue", "Blue", "Azul"},
    {"red", "Red", "Rojo"},
    {"green", "Green", "Verde"},
    {"dice", "Die", "Dado"},
    {"server", "Rolled by the server", "Lo tira el servidor"},
    {"manual", "A real one", "Uno de verdad"},
    {"pieces_out", "Pieces out at the start", "Fichas fuera al empezar"},
    {"bridges", "Bridges", "Barreras"},
    {"anywhere", "On any square", "En cualquier casilla"},
    {"safe-squares", "Only on safe squares", "Solo en los seguros"},
    {"exit_capture", "Capture on entering", "Comer al sacar ficha"},
    {"pairs", "In pairs", "Por parejas"},
    {"dice_count", "Number of dice", "Número de dados"},
    {"false", "No", "No"},
    {"true", "Yes", "Sí"},
    {0},
};

/* What else people type for a name, in either language. */
static const struct {
    const char *name, *others;
} synonyms[] = {
    {"dominoes", "dominos"},   {"random", "aleatorio aleatoria"},
    {"greedy", "glotón"},      {"expert", "experto"},
    {"open", "abierto"},       {"partners", "pairs pareja"},
    {"draw", "robar"},         {"colors", "color colour colours"},
    {"dice", "dados"},         {"pairs", "parejas"},
    {"two-dice", "dos dados"}, {"done", "no"},
};

static const struct words questions[] = {
    {"variant", "Which variant?", "¿Qué variante?"},
    {"target", "To how many points?", "¿A cuántos puntos?"},
    {"rounds", "How many rounds?", "¿Cuántas rondas?"},
    {"scoring", "What does the pair that wins a round score?",
     "¿Qué se anota la pareja que gana una ronda?"},
    {"colors", "Which color?", "¿Qué color?"},
    {"dice", "Which die?", "¿Con qué dado?"},
    {"pieces_out", "How many of each player's pieces start on the exit?",
     "¿Cuántas fichas de cada jugador empiezan en la salida?"},
    {"bridges", "Where do two pieces of a color bar the way?",
     "¿Dónde cierran el paso dos fichas de un color?"},
    {"exit_capture", "May a piece enter onto a full exit by capturing a rival there?",
     "¿Se puede sacar ficha con la salida llena, comiendo a una rival?"},
    {"pairs", "Do players 1 and 3 play against 2 and 4?",
     "¿Juegan el 1 y el 3 contra el 2 y el 4?"},
    {"dice_count", "How many dice?", "¿Cuántos dados?"},
    {"tiles", "How many tiles does each player get?", "¿Cuántas fichas recibe cada jugador?"},
    {"set", "With which set of tiles?", "¿Con qué juego de fichas?"},
    {"lead", "Who opens each round after the first?", "¿Quién sale en las rondas siguientes?"},
    {"blocked", "Who wins a blocked round?", "¿Quién gana una ronda cerrada?"},
    {"capicua", "What bonus for going out with a tile that fits both ends?",
     "¿Qué premio hay por acabar con una ficha que casa por los dos lados?"},
    {"pass_bonus", "What bonus for making the others pass?", "¿Qué premio hay por hacer pasar?"},
    {0},
};

static const struct words codes[] = {
    {"not-found", "There is no such game, or it is private. A table may have been cancelled.",
     "Esa partida no existe o es privada. Quizá se haya cancelado la mesa."},
    {"wrong-invite", "That invite is not valid.", "Esa invitación no es válida."},
    {"no-open-seat", "Every seat is taken.", "No quedan asientos libres."},
    {"stale-state", "The game moved on meanwhile.", "La partida ha avanzado mientras tanto."},
    {"game-over", "The game is over.", "La partida ha terminado."},
    {"game-in-progress", "That must wait until the game is over.",
     "Hay que esperar a que acabe la partida."},
    {"waiting-for-players", "The game has not started.", "La partida no ha empezado."},
    {"name-taken", "That name, or one very like it, is taken.",
     "Ese nombre, o uno muy parecido, ya está en uso."},
    {"wrong-key", "That code or key is wrong, used or out of date.",
     "Ese código o esa clave no vale: no existe, ya se usó o ha caducado."},
    {"token-revoked", "This device has been signed out.",
     "Se ha cerrado la sesión en este dispositivo."},
    {"members-only", "This server is for its members. Its operator can give you a code.",
     "Este servidor es solo para sus miembros. Quien lo administra puede darte un código."},
    {"banned", "The server's operator has banned this player.",
     "Quien administra el servidor ha expulsado a este jugador."},
    {"wrong-token", "You have no seat in this game.", "No tienes asiento en esta partida."},
    {"player-required",
     "This game is rated, so you need a name. Choose one with `tapete-play name`.",
     "Esta partida puntúa, así que necesitas un nombre. Elígelo con `tapete-play name`."},
    {"no-shows",
     "You have not shown up for several rated games. For a while, you can play only unrated ones "
     "against strangers.",
     "No te has presentado a varias partidas puntuables. Durante un tiempo, con desconocidos solo "
     "puedes jugar sin puntuar."},
    {"too-many-requests", "Too many new games or connections from your network. Wait a minute.",
     "Demasiadas partidas nuevas o conexiones desde tu red. Espera un minuto."},
    {0},
};

/* An entry such as "ludo at-home" replaces "at-home" in that form of the game. */
static const struct words rules[] = {
    {"ludo at-home", "That piece is at home, and it takes a 6 to leave.",
     "Esa ficha está en casa, y de casa se sale con un 6."},
    {"ludo full", "That piece would stop on two or more of one rival.",
     "Esa ficha caería sobre dos o más de un mismo rival."},
    {"two-dice must-enter", "A 5, a 4-1 or a 3-2 must bring a piece out of home.",
     "Con un 5, un 4-1 o un 3-2 hay que sacar una ficha."},
    {"two-dice must-open", "Doubles must open a bridge.", "Con dobles hay que abrir la barrera."},
    {"two-dice must-roll", "Roll the dice first.", "Primero hay que tirar los dados."},
    {"two-dice manual-dice", "Roll two real dice, and type their faces, as in 6-3.",
     "Tira dos dados de verdad y escribe lo que salga, como 6-3."},
    {"two-dice server-dice", "The server rolls the dice in this game.",
     "En esta partida los dados los tira el servidor."},
    {"two-dice at-home", "That piece is at home. It leaves by 5: a 5, or all of a 4-1 or a 3-2.",
     "Esa ficha está en casa. Sale con 5: un 5, o un 4-1 o un 3-2 enteros."},
    {"wrong-count", "That count is not left to move.", "Ese número no queda por mover."},
    {"at-home", "That piece is at home, and it takes a 5 to leave.",
     "Esa ficha está en casa, y de casa se sale con un 5."},
    {"at-goal", "That piece is at the goal already.", "Esa ficha ya está en la meta."},
    {"overshoots", "That piece would overshoot the goal.", "Esa ficha se pasaría de la meta."},
    {"bridge", "That piece would have to pass a bridge.",
     "Esa ficha tendría que pasar una barrera."},
    {"full", "That piece would stop on a square that already holds two.",
     "Esa ficha caería en una casilla donde ya hay dos."},
    {"must-enter", "A 5 must bring a piece out of home.", "Con un 5 hay que sacar una ficha."},
    {"must-open", "A 6 must open a bridge.", "Con un 6 hay que abrir la barrera."},
    {"same-place", "Of pieces in one place, move the one with the lowest number.",
     "De las fichas que están juntas, mueve la del número más bajo."},
    {"must-roll", "Roll the die first.", "Primero hay que tirar el dado."},
    {"must-move", "Move a piece before you roll again.",
     "Hay que mover una ficha antes de volver a tirar."},
    {"manual-dice", "Roll a real die, and type its face.",
     "Tira un dado de verdad y escribe lo que salga."},
    {"server-dice", "The server rolls the die in this game.",
     "En esta partida el dado lo tira el servidor."},
    {"no-passing", "Nobody passes in this game.", "En este juego no se puede pasar."},

    {"not-in-hand", "That tile is not in your hand.", "No tienes esa ficha."},
    {"no-match", "That tile fits neither end.", "Esa ficha no casa con ningún extremo."},
    {"wrong-end", "That tile fits only the other end.", "Esa ficha solo casa con el otro extremo."},
    {"opening-end", "The first tile has no end to choose: type it alone.",
     "La primera ficha no lleva extremo: escríbela sola."},
    {"must-lead", "The round must open with the highest double, or else the heaviest tile.",
     "Hay que salir con el doble más alto o, si no hay, con la ficha más alta."},
    {"must-play", "You have a tile that fits, so you must play.",
     "Tienes una ficha que casa, así que debes jugar."},
    {"must-draw", "You must draw while there are tiles in the stock.",
     "Hay que robar mientras queden fichas en el pozo."},
    {"must-pass", "The stock is empty, so you must pass.",
     "El pozo está vacío, así que debes pasar."},
    {"no-stock", "This variant has no stock to draw from.", "En esta variante no se roba."},
    {"must-deal", "The round is over: deal the next.",
     "La ronda ha terminado: reparte la siguiente."},
    {"round-in-play", "The round is not over yet.", "La ronda aún no ha terminado."},
    {0},
};

static const struct words *find(const struct words *table, const char *name) {
    for (; name && table->name; table++)
        if (strcmp(table->name, name) == 0) return table;
    return NULL;
}

static const char *say(const struct words *words, const char *otherwise) {
    if (words) return WORDS(words->english, words->spanish);
    return otherwise ? otherwise : "";
}

struct words words_for(const char *name) {
    const struct words *words = find(labels, name);
    return words ? *words : (struct words){name, name, name};
}

const char *words_label(const char *name) {
    return say(find(labels, name), name);
}

const char *words_synonyms(const char *name) {
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (strcmp(synonyms[i].name, name) == 0) return synonyms[i].others;
    return "";
}

const char *words_question(const char *option, const json_t *description) {
    return say(find(questions, option), member_text(description, "description"));
}

const char *words_refusal(const json_t *problem, const char *form) {
    const char *name = member_text(problem, "rule");
    char special[64];
    snprintf(special, sizeof special, "%s %s", form, name ? name : "");
    const struct words *words = find(rules, special);
    if (!words) words = find(rules, name);
    if (!words) words = find(codes, member_text(problem, "code"));
    return say(words, member_text(problem, "detail"));
}

const char *words_for_code(const char *code) {
    return say(find(codes, code), code);
}
