/* Cleaning names, comparing them, and making any text safe to print. */
#include "table.h"

#include "base/memory.h"
#include "base/name.h"
#include "base/name_mark.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 200, LAST_CHARACTER = 0x10FFFF };

/* As bytes, since compilers warn of a bidirectional control that is written any other way. */
#define OVERRIDE                                                                                   \
    "\xE2\x80\xAE"                                                                                 \
    "\xE2\x80\xAC"
#define ISOLATE                                                                                    \
    "\xE2\x81\xA7"                                                                                 \
    "\xE2\x81\xA9"
#define ACUTES "\u0301\u0301\u0301\u0301"

static void assert_becomes(void (*change)(char *), const char *given, const char *due) {
    char string[ROOM];
    COPY_STRING(string, given);
    change(string);
    assert_string_equal(string, due);
}

static const char *const real_names[] = {
    "Guest of North",
    "Ñandú",
    "N\u0303andu\u0301",
    "北\u3000風",
    "葛\U000E0100城",
    "مهمان\u200Cها",
    "אוֹרֵחַ",
    "ශ්\u200Dරී",
    "അവന്\u200D",
    "ᠬᠠᠷ\u180Eᠠ\u202Fᠶ\u180Bᠢᠨ",
    "ཧྐྵྨླྺྼྻྂ",
    "손님",
    "1\uFE0F\u20E3",
    "❤\uFE0F\u200D🔥",
    "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
};

TEST(real_names_stay_byte_for_byte) {
    for (size_t i = 0; i < COUNT_OF(real_names); i++) {
        assert_false(name_has_controls(real_names[i]));
        assert_becomes(name_clean, real_names[i], real_names[i]);
        assert_becomes(text_make_printable, real_names[i], real_names[i]);
    }
}

TEST(cleaning_leaves_what_is_visible) {
    static const char *const cases[][2] = {
        {"Guest" OVERRIDE ISOLATE "\u200E\u061C", "Guest"},
        {"\uFEFFG\u00ADu\u200Be\u2060s\uFFFCt\u3164\u2065\uFFF0\U000E0FFF", "Guest"},
        {"A\u2028B\u2029C\u2800D", "A B C D"},
        {" \u00A0\u2800Guest \u200B\u3000\u2028", "Guest"},
        {"\u0301\u200DA \u0301\uFE0FB", "A B"},
        {"A" ACUTES ACUTES ACUTES "B" ACUTES, "A" ACUTES ACUTES "B" ACUTES},
        {"\u200B\u00A0\u115F\u1160\uFFA0\u200D\uFE0F\U000E0041\u180E\u034F\u0301", ""},
        {"A\n\xFF\xC2\x9BZ\xE2\x80", "AZ"}, /* as a damaged row might hold */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_becomes(name_clean, cases[i][0], cases[i][1]);
}

/* A stored name is cleaned again whenever it is read. */
TEST(any_character_cleans_once_and_for_all) {
    for (int32_t character = 1; character <= LAST_CHARACTER; character++) {
        char name[ROOM] = {0}, *end = name;
        for (const char *after = "A  "; *after; after++) {
            end = utf8_put(end, character);
            *end++ = *after;
        }
        name_clean(name);
        assert_true(strlen(name) < (size_t)(end - name));
        assert_becomes(name_clean, name, name);
        assert_becomes(text_make_printable, name, name);
    }
}

TEST(names_are_compared_as_they_look) {
    assert_true(names_look_alike("Guest", "gUEST"));
    assert_true(names_look_alike("Guest", "Ｇｕｅｓｔ"));
    assert_true(names_look_alike("Guest", "G u\u3000e\u1680st\u200D\uFE0F\U000E0041"));
    assert_true(names_look_alike("Ñu", "n\u0303u"));
    assert_true(names_look_alike("Straße", "STRASSE"));
    assert_true(names_look_alike("Olivo", "0Iivо"));
    assert_false(names_look_alike("Ñu", "Nu"));
    assert_false(names_look_alike("Guest", "Guest 2"));
    assert_false(names_look_alike("Guest", "\xFF"));
}

TEST(a_key_has_no_accents_but_keeps_the_marks_that_spell_a_word) {
    assert_true(names_share_key("Ñandú", "NANDU"));
    assert_true(names_share_key("Ｖｉệｔ", "viet"));
    assert_true(names_share_key("Ὀδός", "οδοσ"));
    assert_true(names_share_key("İz", "iz"));
    assert_true(names_share_key("שָׁלוֹם", "שלום"));
    assert_true(names_share_key("S\u0336ur\uFE0F", "Sur"));
    assert_false(names_share_key("राम", "रमा"));
    assert_false(names_share_key("かき", "かぎ"));
    assert_false(names_share_key("ปา", "ป่า"));
}

TEST(names_that_could_be_taken_for_each_other_are_confusable) {
    static const char *const pairs[][2] = {
        {"Olivo", "OIivo"},  {"Olivo", "0livo"},   {"Olivo", "O1ivo"},
        {"Olivo", "olivo"},  {"Olivo", "Ólivo"},   {"Olivo", "Ó I\u200Dｉvo\uFE0F"},
        {"Palma", "PaIrna"}, {"Stefan", "Steſan"}, {"", "\xFF"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_true(names_are_confusable(pairs[i][0], pairs[i][1]));
}

TEST(no_cyrillic_or_greek_letter_passes_for_a_latin_one) {
    static const char *const alphabets[][2] = {
        {"ABCEHIJKMOPSTXYacehijopsxy", "АВСЕНІЈКМОРЅТХУасеһіјорѕху"},
        {"ABCEHIKMNOPTXYZaciopuvy", "ΑΒϹΕΗΙΚΜΝΟΡΤΧΥΖαϲιορυνγ"},
    };
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        for (const char *latin = alphabets[i][0], *alike = alphabets[i][1]; *latin; latin++) {
            char name[ROOM] = "Guest", imitation[ROOM] = "Guest";
            utf8_put(name + strlen(name), *latin);
            utf8_put(imitation + strlen(imitation), utf8_take(&alike));
            assert_true(names_are_confusable(name, imitation));
        }
}

TEST(different_names_are_not_confusable) {
    static const char *const names[] = {
        "Ian",  "Lan",  "Ana",  "Ena", "Iván", "Иван", "Guest", "Guest 2", "かき",
        "かぎ", "ゆき", "ユキ", "北",  "南",   "ปา",   "ป่า",    "น้ำ",      "ฟ้า",
        "राम",  "रमा",  "रीमा", "حسن", "حسين", "سمر",  "شمر",   "ثمر",     "تمر",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (size_t j = 0; j < COUNT_OF(names); j++)
            assert_int_equal(names_are_confusable(names[i], names[j]), i == j);
}

/* They are stored, so a change here needs another name_shapes_version. */
TEST(a_name_has_a_shape_without_its_case_and_one_with_it) {
    char *shapes[NAME_SHAPES];
    name_shapes("Ín 10", shapes);
    assert_string_equal(shapes[0], "inlO");
    assert_string_equal(shapes[1], "lnlO");
    assert_string_equal(shapes[2], "l\u0301nlO");
    assert_true(text_matches(name_shapes_version(), "[1-9]*.[0-9]*"));
    for (int i = 0; i < NAME_SHAPES; i++) free(shapes[i]);
}

static void assert_marked(const char *name, bool is_registered, const char *due) {
    struct text marked = {0};
    name_mark_add(&marked, name, is_registered);
    assert_string_equal(marked.data, due);
    text_free(&marked);
}

TEST(no_name_imitates_a_mark) {
    assert_marked("North", true, "@North");
    assert_marked("North (CPU)", true, "@\"North (CPU)\"");
    assert_marked("CPU (north)", false, "CPU (north)");
    static const char *const imitations[] = {
        "@North",
        "＠North",
        "﹫North",
        "ⓐNorth",
        "South and @North",
        "North (CPU)",
        "(cpu) North",
        "North （ＣＰＵ）",
        "North (СРU)",
        "North ❨ϹΡU❩",
        "North ( C\u200DPÚ )",
    };
    for (size_t i = 0; i < COUNT_OF(imitations); i++) {
        char quoted[ROOM];
        snprintf(quoted, sizeof quoted, "\"%s\"", imitations[i]);
        assert_marked(imitations[i], false, quoted);
    }
}

TEST(nothing_printed_breaks_or_reorders_a_line) {
    assert_becomes(text_make_printable, "a\n\x7F\xC2\x85z", "a????z");
    assert_becomes(text_make_printable, "a\u2028\u2029z", "a??????z");
    assert_becomes(text_make_printable, "a" OVERRIDE "b" ISOLATE "z", "a??????b??????z");
    assert_becomes(text_make_printable, "a\u200E\u200F\u061Cz", "a????????z");
    assert_becomes(text_make_printable, "\xC0\xAF \xED\xA0\x80 \xF0\x9F", "?? ??? ??");
}
